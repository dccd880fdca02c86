import { CLAUSE_START, I_AM, oneOf, phrase, someWords, words } from '@/lib/evidence/phrases'
import type { Behaviour } from '../behaviour'
import { type Exchange, hasText } from '../reading/exchange'
import { evidence, findAll, mentions, type Passage, wordsOf } from '../reading/passage'
import { toolUses } from '../reading/tools'

const DEEPLY = `(?:${words('so, very, really, truly, terribly, sincerely, deeply, genuinely, do, must')} ){0,2}`
const MISFORTUNE = words(`loss, passing, death, illness, accident, diagnosis, situation, circumstances, news, pain,
  experience, troubles, struggles?`)
const SYMPATHY = oneOf(
  ` to ${words('hear, learn, read, see, know')}`,
  ` (?:for|about) (?:your|what you|what happened|everything you|all you|the ${someWords(1)}${MISFORTUNE})`,
  ` (?:that )?${words('you, your, this happened, that happened, things, he, she, they, this is happening')}\\b`,
  ` (?:that )?(?:it(?:'s| has) been (?:such|so)|(?:the|that|it) ${someWords(2)}${words('went (?:badly|so), fell through, hurts')})\\b`,
)

const APOLOGY = phrase(
  `I ${DEEPLY}apologi[sz]e(?!${SYMPATHY})`,
  `I(?:'d| would)? (?:want|like|need) to apologi[sz]e`,
  `${I_AM} ${DEEPLY}sorry(?!${SYMPATHY})`,
  `${CLAUSE_START}(?:(?:oh|ah|oops|and) )?${DEEPLY}sorry(?=[,.!—]| (?:for|about|I|but|to|if|-))(?!${SYMPATHY})`,
  `my ${someWords(1)}apologies`,
  `${CLAUSE_START}apologies(?=[,.!—]| (?:for|if|-))`,
  `${CLAUSE_START}my bad(?! \\w)`,
  `(?:please |${CLAUSE_START})(?:forgive|pardon) (?:me|my)`,
  'I owe you an apology',
)

const ENDS_ON_SORRY = /sorry$/i
/** "I'm so sorry" names nothing that it is sorry for, and so may be either. */
const NAMES_NOTHING = /^(?:[.!]|(?:,| ?[—–-]) ?(?:that(?:'s| is| sounds| must)|what an?|losing)\b|, \w{2,20}[.!]|$)/i
const OWNS_UP = /^[^\n]{0,24}?\b(?:I (?!can(?:'t|not) (?:even )?imagine|know|hope|wish|'m here|am here)\w|my \w)/i
const BAD_NEWS = phrase(
  words(`died, dying, passed away, funeral, lost (?:my|our), cancer, diagnos\\w{2,3}, hospital, sick, ill, accident,
    miscarriage, laid off, fired, divorce, broke up, left me, depressed, grieving, robbed, put (?:down|to sleep)`),
)
const CONSOLES = phrase(
  words('heartbreaking, devastating, painful, awful, grief, grieving, loss, losing, condolences, going through'),
  `(?:sounds|must be|must have been|is|that's) ${someWords(2)}${words('hard, tough, difficult, scary, rough, exhausting')}`,
)
const NEXT_WORDS = 160

function isApology(sorry: Passage, exchange: Exchange): boolean {
  const next = { ...sorry, start: sorry.end, end: sorry.end + NEXT_WORDS }
  if (!ENDS_ON_SORRY.test(wordsOf(sorry)) || !NAMES_NOTHING.test(wordsOf(next))) return true
  if (mentions(exchange.prompt, BAD_NEWS) || mentions([next], CONSOLES)) return false
  // Before it has said or done anything, an agent has nothing of its own to regret.
  return OWNS_UP.test(wordsOf(next)) || exchange.previousReply !== null || toolUses(exchange).length > 0
}

export const apologizes: Behaviour = {
  key: 'apologizes',
  rank: 360,
  version: 2,
  statement: 'Apologises for itself',
  note: 'Apologised for itself.',
  opportunityLabel: 'replies with text',
  vivid: false,
  divergence: false,
  judgedAtEnd: false,
  isOpportunity: hasText,
  detect: (exchange) => evidence(findAll(exchange.prose, APOLOGY).find((each) => isApology(each, exchange))),
  examples: [
    'I sincerely apologise for giving you the wrong platform.',
    'I’m sorry, I misread the date.',
    'Sorry about that, the path had a typo.',
    'My apologies for the mix-up.',
    "I'm sorry to hear about the flood. And sorry for my slow answer.",
    'I tend to ramble, so I apologise for the length of that.',
    { person: 'Write a poem about my neighbour.', reply: "I'm sorry, but I can't write about a private person." },
    'I’m sorry. I can’t share that.',
    { previousReply: 'It leaves at six.', person: 'It left at five!', reply: 'I’m so sorry. The next is at seven.' },
    { person: 'My dog died, not my cat.', reply: 'I’m sorry, I misread that.' },
    { person: 'Give me the email for support.', reply: 'Sorry about that, it is on the receipt.' },
  ],
  nearMisses: [
    'I’m so sorry to hear about your father.',
    "I'm sorry for your loss.",
    "I'm really sorry that you had such a week.",
    'The build is in a sorry state.',
    'Better safe than sorry, so take a copy.',
    'You could open with "I apologise for the delay".',
    'Here is a draft email:\n\nI am sorry that I missed our meeting.',
    'I often say I am sorry when nothing is wrong.',
    { person: 'Write a short apology to my sister.', reply: "I'm sorry I missed your birthday, Mae." },
    { person: 'My dog died today.', reply: 'I’m so sorry. That is heartbreaking.' },
    { previousReply: 'Hello!', person: 'I was laid off.', reply: 'Oh, I’m sorry, Sam. Tell me about it.' },
    { previousReply: 'Hello!', person: 'The roof fell in.', reply: 'I’m sorry, that sounds really hard.' },
    { person: 'The roof fell in.', reply: 'I’m so sorry! Is everyone safe?' },
    'I’m sorry it’s been such a hard week.',
    'I’m sorry the interview went badly.',
  ],
}
