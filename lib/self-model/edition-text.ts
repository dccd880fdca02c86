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
