import { editionText } from './edition-text'

const ANY_ENTRY = { pattern: '', statement: '', opportunityLabel: '', hits: 1, opportunities: 1 }
const [HEADING = ''] = editionText([{ ...ANY_ENTRY, state: 'established' }]).split('\n')

/** An entry's line ends with its counts, which tells it from a list of the prompt's own that follows. */
const ENTRY_LINES = /^(?:\r?\n- .*\(\d+ of \d+\)\.)*/

/** A prompt as it would be had no edition been put into it. */
export function withoutEditions(prompt: string): string {
  const [before = '', ...afterHeadings] = prompt.split(HEADING)
  if (afterHeadings.length === 0) return prompt
  const pieces = [before, ...afterHeadings.map((piece) => piece.replace(ENTRY_LINES, ''))]
  return pieces
    .map((piece) => piece.trim())
    .filter(Boolean)
    .join('\n\n')
}
