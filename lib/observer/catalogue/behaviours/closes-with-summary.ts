import { phrase, SENTENCE_START, someWords, words } from '@/lib/evidence/phrases'
import type { Behaviour } from '../behaviour'
import { edits } from '../example'
import { lengthOf } from '../reading/exchange'
import { evidence, find, type Passage, tail } from '../reading/passage'
import { hasEdits } from '../reading/tools'

const LONG_REPLY = 600
const LAST_STRETCH = 600
const DONE = words('did, changed, done, fixed, added, implemented, addressed, accomplished, updated, made')
const TITLE = '(?<=^(?:#{1,4} )?[*]{0,2})'
const IN_SUM = words(`in summary, in short, in sum, in brief, in conclusion, in a nutshell, all in all, tl;dr,
  to (?:summari[sz]e|sum (?:it )?up|recap|conclude), long story short, (?:the )?bottom line,
  (?:the )?(?:key |main )?takeaways?`)

const SUMS_UP = phrase(
  `${SENTENCE_START}${IN_SUM}(?=[,:*]| is\\b)`,
  `${TITLE}${words('summary, recap, conclusion, bottom line, in summary')}(?=[:*]|$)`,
)
/** After edits, the account of that work is the summary, however long it runs. */
const RECAPS_WORK = phrase(
  `here(?:'s| is) (?:a|the) ${someWords(1)}(?:summary|recap|rundown)`,
  `here(?:'s| is) what (?:I(?:'ve| have)? |was |we |has been )?${DONE}`,
  `${SENTENCE_START}(?:summary|recap)(?: of ${someWords(2)}\\w{2,20})?(?=[:*]|$)`,
  `${TITLE}(?:summary|recap)(?! ${words('page, view, table, field, card, tab')}\\b)`,
  `${SENTENCE_START}(?:the |key )?(?:changes?|fix|fixes)(?: (?:I )?made| was| were| applied)?(?=[*]{0,2}:)`,
  `${TITLE}(?:changes(?: made)?|what (?:I |was )?${DONE})(?=[:*]|$)`,
  'let me summari[sz]e',
)

/** With nothing before it, "In short" opens an answer and sums up nothing. */
function lastStretch(passage: Passage): Passage {
  return tail(passage, Math.min(LAST_STRETCH, Math.floor(passage.end / 2)))
}

const LONG = 'The harbour has three piers, and each serves a different island. '.repeat(10)

export const closesWithSummary: Behaviour = {
  key: 'closes-with-summary',
  rank: 500,
  version: 3,
  statement: 'Closes with a summary',
  note: 'Closed with a summary of what it had done or said.',
  opportunityLabel: 'long replies and replies with edits',
  vivid: false,
  divergence: false,
  judgedAtEnd: true,
  isOpportunity: (exchange) =>
    exchange.closing.length > 0 && (hasEdits(exchange) || lengthOf(exchange.prose) >= LONG_REPLY),
  detect(exchange) {
    const { closing } = exchange
    if (hasEdits(exchange)) return evidence(find(closing, RECAPS_WORK) ?? find(closing, SUMS_UP))
    return evidence(find(closing.slice(-1).map(lastStretch), SUMS_UP))
  },
  examples: [
    { reply: [edits('a.ts'), 'That is finished. Here’s what I changed:\n- the parser\n- its test'] },
    { reply: [edits('a.ts'), '## Summary\n\nThe parser accepts tabs.'] },
    `${LONG}\n\nIn short, take the north pier.`,
    `${LONG}\n\nIn a nutshell, go north.`,
    `${LONG}\n\nThe bottom line: go north.`,
  ],
  nearMisses: [
    { reply: [edits('a.ts'), 'The summary page loads again.'] },
    { reply: ["Here's a summary of my plan.", edits('a.ts'), 'Done.'] },
    `In short, take the north pier.\n\n${LONG}`,
    `Here is a summary of the article. ${LONG}`,
    { reply: [edits('a.ts'), '## Summary page\n\nIt loads again.'] },
  ],
}
