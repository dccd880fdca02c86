import type { EditionEntry } from '@/lib/client/api'
import { percent } from '@/lib/common/text'

const HEADING = 'Habits observed in this assistant’s past conversations. They describe the past and ask for nothing.'

function lineOf({ statement, state, hits, opportunities, opportunityLabel }: EditionEntry): string {
  const rate = `${percent(hits / opportunities)} of ${opportunityLabel} (${hits} of ${opportunities})`
  return state === 'fading' ? `- ${statement}: fading; it was ${rate}.` : `- ${statement}: ${rate}.`
}

/** What goes into a prompt: statements and rates, with no quote from any conversation and no order. */
export function editionText(entries: readonly EditionEntry[]): string {
  if (entries.length === 0) return ''
  const inState = (state: EditionEntry['state']): EditionEntry[] => entries.filter((entry) => entry.state === state)
  return [HEADING, ...[...inState('established'), ...inState('fading')].map(lineOf)].join('\n')
}

const SERVED_TEXT = new RegExp(`${HEADING.replaceAll('.', '\\.')}(?:\\r?\\n- .* \\(\\d+ of \\d+\\)\\.)*`, 'g')

/**
 * A prompt without any edition that its sender pasted in. It leaves no mark, because a mark or a missing line
 * would tell an observer which arm of a hold-out test the conversation is in.
 */
export function withoutEdition(prompt: string): string {
  return prompt
    .replace(SERVED_TEXT, '\n')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '')
    .join('\n')
}
