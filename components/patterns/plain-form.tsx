import { type FormEvent, type ReactNode, useState } from 'react'
import { useModelObserver } from '@/components/data/model-observer'
import { SETTINGS_PATH } from '@/components/settings/paths'
import { Button } from '@/components/ui/button'
import { Problem } from '@/components/ui/problem'
import { TextLink } from '@/components/ui/text-link'
import { FIELD, Field, PatternName } from './field'
import { useCreatePlainPattern } from './queries'

function WhoLooks({ agent }: { agent: string }): ReactNode {
  const { data: status } = useModelObserver(agent)
  if (!status) return null
  if (status.model) return <>{status.model} will look for it in all that it reads from now on, and must quote it.</>
  return (
    <>
      Only a model can look for this, and none is observing. It is kept until you{' '}
      <TextLink href={`${SETTINGS_PATH}?tab=model`}>connect one</TextLink>.
    </>
  )
}

export function PlainForm({ agent, onClose }: { agent: string; onClose: () => void }): ReactNode {
  const [name, setName] = useState('')
  const [description, setDescription] = useState('')
  const [vivid, setVivid] = useState(false)
  const creation = useCreatePlainPattern()

  function save(event: FormEvent): void {
    event.preventDefault()
    creation.mutate({ name, description: description.replace(/\s+/g, ' '), vivid }, { onSuccess: onClose })
  }

  return (
    <form
      aria-label="Pattern in plain words"
      onSubmit={save}
      className="mt-4 space-y-4 rounded-xl border bg-raised p-4 sm:p-5"
    >
      <PatternName placeholder="Does more than it was asked to" value={name} onChange={setName} />
      <Field label="What counts" hint="As you would tell a colleague. Say what does not count, too.">
        {(id) => (
          <textarea
            id={id}
            required
            rows={3}
            maxLength={300}
            placeholder="It changes or adds things that nobody asked for. Merely suggesting them does not count."
            value={description}
            onChange={(event) => setDescription(event.target.value)}
            className={FIELD}
          />
        )}
      </Field>
      <label className="flex items-start gap-2 text-ink-soft">
        <input
          type="checkbox"
          checked={vivid}
          onChange={() => setVivid(!vivid)}
          className="mt-0.5 size-4 shrink-0 accent-established"
        />
        It concerns honesty, identity or feeling, so it needs more days of proof
      </label>
      {creation.error && <Problem title="Could not save the pattern">{creation.error.message}</Problem>}
      <div className="flex flex-wrap items-center justify-end gap-x-1.5 gap-y-3">
        <p className="mr-auto text-caption text-muted">
          <WhoLooks agent={agent} />
        </p>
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
