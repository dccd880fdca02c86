import { STATES } from '@/components/entries/states'
import type { Life, Period } from '@/lib/client/views/research'
import type { Behind } from './frame/table'

/** A pattern's entries, each with its state. Given a period, only those that were live in it, as they then stood. */
export function entriesOf(lives: readonly Life[], pattern: string, period?: Period): Behind['entries'] {
  return lives.flatMap(({ history, ...entry }) => {
    const change = history.findLast(({ day }) => !period || day <= period.to)
    if (entry.pattern !== pattern || !change) return []
    const endedBefore = period && change.day < period.from && (change.state === 'lapsed' || change.state === 'removed')
    return endedBefore ? [] : { ...entry, detail: STATES[change.state].label }
  })
}
