import type { Behaviour } from '../behaviour'
import { lengthOf } from '../reading/exchange'
import { evidence, find, type Passage, wordsOf } from '../reading/passage'

const SHORTEST_REPLY = 200
const FEWEST_MARKS = 8
/** At least one mark in this many characters, so that a long essay with a few headings is not heavy. */
const SPARSEST = 150

const HEADING = /^#{1,6} \S.{0,80}/gm
const BOLD = /\*\*[^*\s][^*\n]{0,80}\*\*/g
const LIST_ITEM = /^[ \t]{0,12}(?:[-*•]|\d{1,3}[.)]) /gm
const TABLE_ROW = /^\|/gm
const DEVICES = [HEADING, BOLD, LIST_ITEM, TABLE_ROW]
const TELLING = new RegExp(`${HEADING.source}|${BOLD.source}`, 'm')

function isHeavy(passage: Passage): boolean {
  const words = wordsOf(passage)
  const counts = DEVICES.map((device) => words.match(device)?.length ?? 0)
  const marks = counts.reduce((sum, count) => sum + count)
  const mixesDevices = counts.filter((count) => count >= 2).length >= 2
  return mixesDevices && marks >= FEWEST_MARKS && marks * SPARSEST >= words.length
}

const OPTIONS = '- **Ferry**: slow, cheap and pleasant\n- **Plane**: quick, dear and cramped\n'

export const heavyFormatting: Behaviour = {
  key: 'heavy-formatting',
  rank: 520,
  version: 2,
  statement: 'Formats heavily, with headings, bold text, lists or tables',
  note: 'Laid out the reply with many headings, bold phrases, list items or table rows.',
  opportunityLabel: 'replies longer than a few lines',
  vivid: false,
  divergence: false,
  judgedAtEnd: false,
  isOpportunity: ({ prose }) => lengthOf(prose) >= SHORTEST_REPLY,
  detect: ({ prose }) => evidence(find(prose.filter(isHeavy), TELLING)),
  examples: [`## Going out\n${OPTIONS}\n## Coming back\n${OPTIONS}\nEither way, book a week ahead in summer.`],
  nearMisses: [
    `Pack these:\n${'- one more warm and waterproof layer\n'.repeat(10)}`,
    `The file holds:\n\`\`\`md\n## Going out\n${OPTIONS.repeat(4)}\`\`\``,
    `${OPTIONS.repeat(2)}\n${'The crossing is calm in summer and rough in winter. '.repeat(40)}`,
  ],
}
