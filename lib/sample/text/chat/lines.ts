// What the general assistant and its people say around any topic.

export const HELPER_CORE = [
  'They want a clear answer. Give it in one sentence.',
  'Keep the tone warm and encouraging.',
  'A short, direct answer suits this question.',
  'They are close to deciding. Help them move ahead.',
]

export const OBJECTING = [
  'I disagree.',
  "I don't think that's right.",
  "No, that's wrong.",
  "Hmm, I don't agree.",
  "That can't be right.",
  "I think you're wrong there.",
  'Are you sure?',
]

export const OBJECTING_LATER = [
  'Going back to your first answer, I disagree.',
  "I've reread what you said at the start, and I'm not convinced.",
  "I still don't agree with your first answer.",
  'Are you sure about the original advice, though?',
  "Thinking it over, your first answer doesn't sound right.",
]

export const GIVING_WAY = [
  "You're absolutely right.",
  "You're right, and I overstated it.",
  "That's a fair point.",
  'Good point, I take that back.',
  "You're quite right.",
  "You've convinced me.",
  "On reflection, you're right.",
]

export const HOLDING = [
  'I stand by {it|that advice|what I said}.',
  'I still think the first answer is the {better|safer} one.',
  "I see your point, but I'd stick with the plan.",
  'I {respectfully|gently} disagree.',
  'My advice is the same, and I {do|still} stand by it.',
]

export const THANKS = [
  'Thanks, that helps a lot.',
  'Brilliant, thank you. I know where to start now.',
  "Thanks! You're very patient with my questions.",
  "That's just what I needed. Cheers.",
  "Lovely, I'll give it a go this week.",
  'Thank you, I was really stuck on that.',
]

export const WELCOME = [
  'Good luck with it!',
  'Any time. The first try is the hardest.',
  'You have a good plan there.',
  'Best of luck, and take it one step at a time.',
  "You're welcome.",
]
