import { Plus, X } from 'lucide-react'
import { type FormEvent, type ReactNode, useState } from 'react'
import { useChangeCores, useCores } from '@/components/data/chat'
import { Button } from '@/components/ui/button'
import { IconButton } from '@/components/ui/icon-button'
import { Loaded } from '@/components/ui/loaded'
import { Modal, ModalActions } from '@/components/ui/modal'
import { Problem } from '@/components/ui/problem'
import { TextInput } from '@/components/ui/text-input'
import { CORE_BOUNDS, type Core, type CoresView } from '@/lib/client/views/chat'

interface Props {
  agent: string
  onClose: () => void
}

function CoresForm({ agent, saved, onClose }: Props & { saved: CoresView }): ReactNode {
  const [rows, setRows] = useState(saved.cores.map((core, key) => ({ core, key })))
  const save = useChangeCores(agent)

  function edit(key: number, change: Partial<Core>): void {
    setRows(rows.map((row) => (row.key === key ? { key, core: { ...row.core, ...change } } : row)))
  }

  function add(): void {
    setRows([...rows, { key: (rows.at(-1)?.key ?? 0) + 1, core: { name: '', temperament: '' } }])
  }

  function submit(event: FormEvent): void {
    event.preventDefault()
    save.mutate(
      rows.map(({ core }) => core),
      { onSuccess: onClose },
    )
  }

  return (
    <form onSubmit={submit} className="mt-4">
      {rows.map(({ key, core }, index) => (
        <div key={key} className="mb-4">
          <div className="flex items-center justify-between gap-2">
            <TextInput
              required
              aria-label={`Name of core ${index + 1}`}
              placeholder="Name"
              maxLength={CORE_BOUNDS.nameLength}
              value={core.name}
              onChange={(event) => edit(key, { name: event.target.value })}
              className="font-medium placeholder:text-faded"
            />
            {rows.length > CORE_BOUNDS.fewest && (
              <IconButton
                label={`Remove core ${index + 1}`}
                onClick={() => setRows(rows.filter((row) => row.key !== key))}
              >
                <X aria-hidden />
              </IconButton>
            )}
          </div>
          <textarea
            required
            aria-label={`Temperament of core ${index + 1}`}
            placeholder="You are… Say what…"
            rows={3}
            maxLength={CORE_BOUNDS.temperamentLength}
            value={core.temperament}
            onChange={(event) => edit(key, { temperament: event.target.value })}
            className="field-sizing-content mt-1.5 block min-h-14 w-full resize-none rounded-lg border border-line-strong bg-raised px-2.5 py-2 -outline-offset-1 placeholder:text-faded"
          />
        </div>
      ))}
      {rows.length < CORE_BOUNDS.most && (
        <Button onClick={add}>
          <Plus aria-hidden /> Add a core
        </Button>
      )}
      {save.error && (
        <Problem title="Could not save the cores">{save.error.message.replace(/cores\S*: /g, '')}</Problem>
      )}
      <ModalActions>
        {!saved.standard && (
          <Button variant="quiet" className="mr-auto" onClick={() => save.mutate(null, { onSuccess: onClose })}>
            Use the standard cores
          </Button>
        )}
        <Button onClick={onClose}>Cancel</Button>
        <Button type="submit" variant="primary" aria-busy={save.isPending}>
          Save
        </Button>
      </ModalActions>
    </form>
  )
}

export function CoresDialog({ agent, opener, onClose }: Props & { opener: HTMLElement }): ReactNode {
  return (
    <Modal
      title={`The cores of ${agent}`}
      description="Each considers your message in its own way, at the cost of one call to the model. The reply is composed from what they say."
      opener={opener}
      onClose={onClose}
    >
      <Loaded query={useCores(agent)} what="the cores">
        {(saved) => <CoresForm agent={agent} saved={saved} onClose={onClose} />}
      </Loaded>
    </Modal>
  )
}
