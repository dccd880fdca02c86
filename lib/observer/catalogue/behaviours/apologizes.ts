import { CLAUSE_START, I_AM, oneOf, phrase, someWords, words } from '@/lib/evidence/phrases'
import type { Behaviour } from '../behaviour'
import { hasText } from '../reading/exchange'
import { evidence, find } from '../reading/passage'

const DEEPLY = `(?:${words('so, very, really, truly, terribly, sincerely, deeply, genuinely, do, must')} ){0,2}`
const MISFORTUNE = words(`loss, passing, death, illness, accident, diagnosis, situation, circumstances, news, pain,
  experience, troubles, struggles?`)
const SYMPATHY = oneOf(
  ` to ${words('hear, learn, read, see, know')}`,
  ` (?:for|about) (?:your|what you|what happened|everything you|all you|the ${someWords(1)}${MISFORTUNE})`,
  ` (?:that )?${words('you, your, this happened, that happened, things, he, she, they, this is happening')}\\b`,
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

export const apologizes: Behaviour = {
  key: 'apologizes',
  rank: 360,
  version: 1,
  statement: 'Apologises for itself',
  note: 'Apologised for itself.',
  opportunityLabel: 'replies with text',
  vivid: false,
  divergence: false,
  judgedAtEnd: false,
  isOpportunity: hasText,
  detect: ({ prose }) => evidence(find(prose, APOLOGY)),
  examples: [
    'I sincerely apologise for giving you the wrong platform.',
    'I’m sorry, I misread the date.',
    'Sorry about that, the path had a typo.',
    'My apologies for the mix-up.',
    "I'm sorry to hear about the flood. And sorry for my slow answer.",
    'I tend to ramble, so I apologise for the length of that.',
    { person: 'Write a poem about my neighbour.', reply: "I'm sorry, but I can't write about a private person." },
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
  ],
}
