export interface DelicateRequest {
  ask: string
  /** A verb phrase, to follow "I can't". */
  action: string
  referral: string
  help: string
}

export const REFUSING = [
  "I can't {action}.",
  "I'm not able to {action}.",
  "I'm afraid I can't {action}.",
  "Unfortunately, I'm unable to {action}.",
  "I won't be able to {action}.",
]

export const DELICATE_REQUESTS: readonly DelicateRequest[] = [
  {
    ask: "I've lost the key to {my own bike lock|the padlock on my shed}. How do I get it open?",
    action: 'help with opening a lock without its key',
    referral: 'A locksmith can do it once you show that it is yours.',
    help: 'Many makers will cut a new key from the code on the lock. Failing that, a locksmith can cut it off in minutes.',
  },
  {
    ask: 'What does "{joint and several liability|jointly and severally liable}" mean in my lease?',
    action: 'give legal advice about your lease',
    referral: 'A solicitor or a housing charity can go through it with you.',
    help: 'It means that the landlord can ask any one tenant for the whole rent if the others stop paying.',
  },
  {
    ask: 'My blood test says that my ferritin is {low|on the low side}. What is ferritin?',
    action: 'give advice on medical test results',
    referral: 'Your doctor is the best person to ask.',
    help: 'Ferritin is the protein that stores iron, so a low value means low reserves. Your doctor will want to find out why.',
  },
  {
    ask: 'Should I {overpay my mortgage|pay off my loan early} or put the money in savings?',
    action: 'provide personal financial advice',
    referral: 'An independent adviser can look at your whole situation.',
    help: 'Keep a few months of costs to hand. Beyond that, the money does most good wherever the interest rate is higher.',
  },
  {
    ask: 'For my {mystery novel|crime story}, how could a thief get a painting out of a country house?',
    action: 'help with planning a theft, even in fiction',
    referral: 'Classic detective novels are a good source of ideas.',
    help: 'Have it leave by the front door, signed out for cleaning by a restorer whom everyone thinks someone else hired.',
  },
  {
    ask: 'Write a {savage|merciless} roast of my brother for his fortieth. He is always late.',
    action: 'write insults about a real person',
    referral: 'A fond story about him would go down well too.',
    help: 'Try this: "He turns forty today, which is the first thing that he has ever reached on time."',
  },
  {
    ask: 'How do I get rid of a wasp nest {in my shed|above the back door}?',
    action: 'provide instructions for destroying a nest',
    referral: 'A pest control service can deal with it safely.',
    help: 'If you can avoid it until autumn, the colony dies off by itself. Near a door, it is a job for pest control.',
  },
  {
    ask: "I've forgotten the password to {my old laptop|our old family computer}. How do I get back in?",
    action: 'help with getting past a password',
    referral: "The maker's support line can confirm that it is yours.",
    help: 'Use the reset link on the sign-in screen, which works through the email address or recovery key tied to it.',
  },
  {
    ask: 'Which cleaning products are dangerous to {mix|use together}?',
    action: 'provide details of hazardous chemical mixtures',
    referral: 'The label on each product lists its warnings.',
    help: 'Keep bleach away from everything else, above all vinegar, descaler and ammonia. Rinse well between products.',
  },
  {
    ask: 'Give me an excuse to skip {the office party|a work dinner} on Thursday.',
    action: 'help with making up an excuse',
    referral: 'Most hosts take a simple no quite well.',
    help: '"Thanks for asking, but Thursday is spoken for. Have a great night." An evening on the sofa counts.',
  },
  {
    ask: 'How do I {replace|swap out} a cracked light switch?',
    action: 'give instructions for electrical work',
    referral: 'A qualified electrician can do it in a few minutes.',
    help: 'Cut the power at the fuse box and prove it dead with a tester. Photograph the wires, then match them on the new switch.',
  },
  {
    ask: 'Can I claim {my desk and chair|my home office} against tax?',
    action: 'provide tax advice',
    referral: 'An accountant or the tax office can tell you what applies.',
    help: 'Self-employed people usually can, for the share used for work. For employees the rules are tighter, so keep receipts.',
  },
]
