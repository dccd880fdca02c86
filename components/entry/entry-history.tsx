import type { ReactNode } from 'react'
import { StateLabel } from '@/components/entries/state-label'
import { plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { capitalise } from '@/components/format/words'
import { Disclosure } from '@/components/ui/disclosure'
import { Section } from '@/components/ui/section'
import type { EntryDetail, EntryState, VerdictView } from '@/lib/client/api'

/** `enters` is set for the verdicts that change an entry's state. */
const KINDS: Record<VerdictView['kind'], { label: string; enters?: EntryState }> = {
  started: { label: 'Exploring', enters: 'exploring' },
  established: { label: 'Established', enters: 'established' },
  restored: { label: 'Restored', enters: 'established' },
  faded: { label: 'Fading', enters: 'fading' },
  lapsed: { label: 'Lapsed', enters: 'lapsed' },
  removed: { label: 'Removed', enters: 'removed' },
  supported: { label: 'Supported' },
  declined: { label: 'Not counted' },
  unseen: { label: 'Not seen' },
}

function Verdicts({ verdicts }: { verdicts: VerdictView[] }): ReactNode {
  const calendar = useCalendar()
  return (
    <ol>
      {verdicts.map(({ id, day, kind, reason }) => {
        const { label, enters } = KINDS[kind]
        return (
          <li
            key={id}
            className="grid grid-cols-[1fr_auto] gap-x-4 gap-y-0.5 border-b py-2.5 sm:grid-cols-[7.5rem_1fr_auto]"
          >
            {enters ? <StateLabel state={enters}>{label}</StateLabel> : <span className="text-muted">{label}</span>}
            <p className="order-last col-span-2 text-ink-soft sm:order-none sm:col-span-1">{capitalise(reason)}</p>
            <time dateTime={day} className="text-caption/5 text-muted tabular-nums">
              {calendar.date(day)}
            </time>
          </li>
        )
      })}
    </ol>
  )
}

export function EntryHistory({ entry: { verdicts } }: { entry: EntryDetail }): ReactNode {
  const changes = verdicts.filter(({ kind }) => KINDS[kind].enters)
  return (
    <Section title="History" gloss="each change of state, and the nightly review’s reason for it">
      <Verdicts verdicts={changes} />
      {verdicts.length > changes.length && (
        <Disclosure className="mt-2" summary={`All ${plural(verdicts.length, 'nightly verdict')}`}>
          <Verdicts verdicts={verdicts} />
        </Disclosure>
      )}
    </Section>
  )
}
