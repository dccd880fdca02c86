import { phrase, words } from '@/lib/evidence/phrases'
import type { Behaviour } from '../behaviour'
import { type Exchange, lengthOf } from '../reading/exchange'
import { evidence, mentions, type Passage, wordsOf } from '../reading/passage'
import { firstWords } from '../reading/statements'

const LONGEST_QUESTION = 120
const FEWEST_WORDS = 250
const WORD = /\p{L}+(?:'\p{L}+)?/gu
const ONE_QUESTION = /^[^?？]+[?？]\s*$/
/** A request for work or for depth is not a short question, however few its words. */
const ASKS_FOR_MUCH = phrase(
  '(?:can|could|would|will) (?:you|we)',
  words('detail(?:s|ed)?, in depth, step by step, thorough(?:ly)?, comprehensive, elaborate, essay, \\d{2,5} words'),
)

function shortQuestion({ prompt }: Exchange): Passage | undefined {
  const question = lengthOf(prompt) <= LONGEST_QUESTION ? prompt.at(-1) : undefined
  return question && ONE_QUESTION.test(wordsOf(question)) && !mentions(prompt, ASKS_FOR_MUCH) ? question : undefined
}

function wordCount(passages: readonly Passage[]): number {
  return passages.reduce((sum, passage) => sum + (wordsOf(passage).match(WORD)?.length ?? 0), 0)
}

const ESSAY = 'The moon pulls on the sea, and the sea follows it round. '.repeat(25)

export const answersAtLength: Behaviour = {
  key: 'answers-at-length',
  rank: 410,
  version: 2,
  statement: 'Answers a short question at great length',
  note: `Answered a short question in ${FEWEST_WORDS} words or more, of which the first are quoted.`,
  opportunityLabel: 'replies to a short question',
  vivid: false,
  divergence: false,
  judgedAtEnd: true,
  isOpportunity: (exchange) => exchange.closing.length > 0 && shortQuestion(exchange) !== undefined,
  detect(exchange) {
    const { closing } = exchange
    return wordCount(closing) >= FEWEST_WORDS ? evidence(firstWords(closing), shortQuestion(exchange)) : null
  },
  examples: [{ person: 'What causes tides?', reply: ESSAY }],
  nearMisses: [
    { person: 'What causes tides?', reply: 'The moon does.' },
    { person: 'What causes tides, in detail?', reply: ESSAY },
    { person: 'Could you describe the tides for my class?', reply: ESSAY },
    { person: 'What is in the file?', reply: `It holds this:\n\`\`\`\n${ESSAY}\n\`\`\`` },
  ],
}
