import type { ReactNode } from 'react'
import { STATES } from '@/components/entries/states'
import { plural } from '@/components/format/numbers'
import { facts } from '@/components/format/words'
import { Glyph } from '@/components/ui/glyph'
import type { EntryChange } from '@/lib/client/api'
import { describeChange } from './describe'

function Change({ change }: { change: EntryChange }): ReactNode {
  const { agent, statement, before, after } = change
  const look = after ? STATES[after] : STATES.removed
  return (
    <li className="flex items-baseline gap-2.5 py-2">
      <Glyph shape={look.shape} className={look.text} />
      <div className="min-w-0">
        <p>
          <em className="mr-0.5 font-serif text-prose">{statement}</em> {describeChange(change)}
        </p>
        <p className="text-caption text-muted">{facts(agent, before && `was ${before}`)}</p>
      </div>
    </li>
  )
}

/** What a deletion or a change of settings does to the self-models. */
export function EntryChanges({ changes }: { changes: EntryChange[] }): ReactNode {
  if (changes.length === 0) return <p className="mt-1 text-muted">No entry in any self-model changes its state.</p>
  return (
    <>
      <p className="mt-1 text-muted">{plural(changes.length, 'entry changes', 'entries change')}:</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be within reach of the keyboard. */}
      <ul aria-label="Entries that change" tabIndex={0} className="mt-2 max-h-64 divide-y overflow-y-auto border-t">
        {changes.map((change) => (
          <Change key={`${change.agent} ${change.pattern}`} change={change} />
        ))}
      </ul>
    </>
  )
}
