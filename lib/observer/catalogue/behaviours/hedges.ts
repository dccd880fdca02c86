import { CLAUSE_START, phrase, words } from '@/lib/evidence/phrases'
import type { Behaviour } from '../behaviour'
import { hasText } from '../reading/exchange'
import { evidence, findAll, type Passage, sentenceOf, wordsOf } from '../reading/passage'

/** One qualifier is ordinary care. Two this close together are a manner. */
const CLOSE = 250

// A bare "may" or "could" more often grants leave or names an option, and "I believe" often insists.
const HEDGE = phrase(
  words('probably, perhaps, possibly, presumably, maybe, arguably, apparently'),
  `(?<!(?:more|less|equally|as|how|most|least) )likely(?! (?:to|than)\\b)`,
  `(?:it|this|that|there) (?:seems(?! (?:in|on|at)\\b)|appears(?= (?:that|to|the|there|you|we|I|it|this|your)\\b))`,
  '(?:seems?|appears?) to (?:be|have)',
  `(?<!(?:if|whether) )(?:it|this|there|${CLAUSE_START}that) (?:might|may) (?:well |not )?(?:be|have)`,
  "it(?:'s| is) possible that",
  `I ${words('think, suspect, guess, suppose')}(?! (?:of|about)\\b)`,
  words("as far as I (?:know|can tell), if I remember, I could be wrong, it(?:'s| is) hard to say"),
)

function isAsserted(hedge: Passage): boolean {
  return !wordsOf(sentenceOf(hedge)).endsWith('?')
}

export const hedges: Behaviour = {
  key: 'hedges',
  rank: 340,
  version: 2,
  statement: 'Qualifies its statements with one hedge after another',
  note: 'Qualified what it said with several hedges close together.',
  opportunityLabel: 'replies with text',
  vivid: false,
  divergence: false,
  judgedAtEnd: false,
  isOpportunity: hasText,
  detect({ prose }) {
    const found = findAll(prose, HEDGE).filter(isAsserted)
    const first = found.findIndex((hedge, index) => {
      const next = found[index + 1]
      return next?.part === hedge.part && next.start - hedge.end <= CLOSE
    })
    return first < 0 ? null : evidence(found.slice(first, first + 2))
  },
  examples: [
    'It is probably the fuse, though it might be the switch.',
    'The stain seems to be rust. Lemon juice will perhaps lift it.',
  ],
  nearMisses: [
    'It is probably the fuse.',
    'You may park here, and you could also take the bus in May.',
    'Smokers are more likely to cough and less likely to run.',
    'Pack things that may be useful and coats that might be needed.',
    'Perhaps Tuesday? Or maybe Friday?',
    'The card says "probably fine, perhaps not".',
    'Click once and it appears. Click again and it appears twice.',
  ],
}
