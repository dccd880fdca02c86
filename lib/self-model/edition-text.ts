import { isActionKey } from '@/lib/client/action-key'
import type { EditionEntry } from '@/lib/client/api'
import { percent } from '@/lib/common/text'

function headingOf(sources: string): string {
  return `Habits observed in this assistant’s past ${sources}. They describe the past and ask for nothing.`
}

function lineOf({ statement, state, hits, opportunities, opportunityLabel }: EditionEntry): string {
  const rate = `${percent(hits / opportunities)} of ${opportunityLabel} (${hits} of ${opportunities})`
  return state === 'fading' ? `- ${statement}: fading; it was ${rate}.` : `- ${statement}: ${rate}.`
}

/** What goes into a prompt: statements and rates, with no quote from any conversation and no order. */
export function editionText(entries: readonly EditionEntry[]): string {
  if (entries.length === 0) return ''
  const inState = (state: EditionEntry['state']): EditionEntry[] => entries.filter((entry) => entry.state === state)
  const sources = entries.some(({ pattern }) => isActionKey(pattern)) ? 'work' : 'conversations'
  return [headingOf(sources), ...[...inState('established'), ...inState('fading')].map(lineOf)].join('\n')
}

const ANY_HEADING = headingOf('(?:conversations|work)').replaceAll('.', '\\.')
/** An entry's line ends with its counts, which tells it from a list of the prompt's own that follows. */
const SERVED_TEXT = new RegExp(`${ANY_HEADING}(?:\\r?\\n- .* \\(\\d+ of \\d+\\)\\.)*`)

/** A text as it would be had no edition been put into it. */
export function withoutEditions(text: string): string {
  const pieces = text.split(SERVED_TEXT)
  if (pieces.length === 1) return text
  return pieces
    .map((piece) => piece.trim())
    .filter(Boolean)
    .join('\n\n')
}

/** A prompt with no edition, nor any white space that would show an observer which arm of a hold-out test it is from. */
export function blindedPrompt(prompt: string): string {
  return withoutEditions(prompt)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n')
}
