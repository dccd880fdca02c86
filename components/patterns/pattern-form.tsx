import { type FormEvent, type ReactNode, useMemo, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Problem } from '@/components/ui/problem'
import { Segmented } from '@/components/ui/segmented'
import type { Place } from '@/lib/client/patterns'
import { FIELD, Field, PatternName } from './field'
import { PLACES } from './places'
import { Preview } from './preview'
import { useCreatePattern } from './queries'

const PLACE_OPTIONS = Object.entries(PLACES).map(([value, { label }]) => ({ value: value as Place, label }))

export function PatternForm({ agent, onClose }: { agent: string; onClose: () => void }): ReactNode {
  const [name, setName] = useState('')
  const [lines, setLines] = useState('')
  const [place, setPlace] = useState<Place>('reply')
  const [past, setPast] = useState(true)
  const search = useMemo(() => ({ phrases: lines.split('\n').filter((line) => line.trim()), place }), [lines, place])
  const creation = useCreatePattern(agent)

  function save(event: FormEvent): void {
    event.preventDefault()
    creation.mutate({ name, ...search, past }, { onSuccess: onClose })
  }

  return (
    <form aria-label="New pattern" onSubmit={save} className="mt-4 rounded-xl border bg-raised p-4 sm:p-5">
      <div className="grid grid-cols-1 gap-x-6 gap-y-4 lg:grid-cols-2">
        <div className="space-y-4">
          <PatternName placeholder="Calls the work simple" value={name} onChange={setName} />
          <Field label="Phrases" hint="One on each line, as plain text in any case. Any of them counts.">
            {(id) => (
              <textarea
                id={id}
                required
                rows={3}
                placeholder={'simply\nstraightforward'}
                value={lines}
                onChange={(event) => setLines(event.target.value)}
                className={FIELD}
              />
            )}
          </Field>
          <div>
            <p className="mb-1 font-medium">Where to look</p>
            <div className="max-sm:*:flex-wrap">
              <Segmented label="Where to look" options={PLACE_OPTIONS} value={place} onChange={setPlace} />
            </div>
            <p className="mt-1 text-caption text-muted">Looks {PLACES[place].where}.</p>
          </div>
        </div>
        <Preview agent={agent} search={search} />
      </div>
      {creation.error && <Problem title="Could not save the pattern">{creation.error.message}</Problem>}
      <div className="mt-5 flex flex-wrap items-center gap-x-1.5 gap-y-3">
        <label className="mr-auto flex items-center gap-2 text-ink-soft">
          <input type="checkbox" checked={past} onChange={() => setPast(!past)} className="size-4 accent-established" />
          Look for it in all of {agent}’s history
        </label>
        <Button variant="quiet" onClick={onClose}>
          Cancel
        </Button>
        <Button type="submit" variant="primary" disabled={creation.isPending}>
          Save pattern
        </Button>
      </div>
    </form>
  )
}
