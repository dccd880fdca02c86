import { type FormEvent, type ReactNode, useState } from 'react'
import { useAgents } from '@/components/data/agents'
import { useDeletionPreview } from '@/components/data/deletions'
import { Button } from '@/components/ui/button'
import { Loaded } from '@/components/ui/loaded'
import { ModalActions } from '@/components/ui/modal'
import { Problem } from '@/components/ui/problem'
import type { AgentView, Deletable } from '@/lib/client/api'
import { closeDeletion } from './deletion-store'
import { Effects } from './effects'

/** What must be typed before a whole agent or the workspace goes. Null for anything smaller. */
function phraseFor(items: Deletable[], agents: AgentView[]): string | null {
  if (items.some(({ kind }) => kind === 'workspace')) return 'delete everything'
  const doomed = items.filter(({ kind }) => kind === 'agent')
  if (doomed.length === 0) return null
  if (doomed.length > 1) return 'delete these agents'
  return agents.find(({ id }) => id === doomed[0]?.id)?.name ?? 'delete this agent'
}

interface Props {
  items: Deletable[]
  deleting: boolean
  error: Error | null
  onConfirm: () => void
}

export function Confirmation({ items, deleting, error, onConfirm }: Props): ReactNode {
  const preview = useDeletionPreview(items, !deleting)
  const phrase = phraseFor(items, useAgents().data ?? [])
  const [typed, setTyped] = useState('')
  const ready = preview.data !== undefined && !deleting && (phrase === null || typed.trim() === phrase)

  function submit(event: FormEvent): void {
    event.preventDefault()
    if (ready) onConfirm()
  }

  return (
    <form onSubmit={submit}>
      <Loaded query={preview} what="what this would change">
        {(receipt) => <Effects receipt={receipt} />}
      </Loaded>
      <p className="mt-3 text-caption text-muted">
        This cannot be undone. It does not reach your backups, earlier exports or the files that you imported from.
      </p>
      {phrase !== null && (
        <label className="mt-4 block">
          Type <strong className="font-semibold">{phrase}</strong> to confirm
          <input
            value={typed}
            autoComplete="off"
            autoCapitalize="off"
            spellCheck={false}
            onChange={(event) => setTyped(event.target.value)}
            className="mt-1.5 block h-9 w-full rounded-lg border border-line-strong bg-raised px-2.5 -outline-offset-1"
          />
        </label>
      )}
      {error && <Problem title="Could not delete">{error.message}</Problem>}
      <ModalActions>
        <Button disabled={deleting} onClick={closeDeletion}>
          Cancel
        </Button>
        <Button type="submit" variant="danger" disabled={!ready}>
          {deleting ? 'Deleting…' : 'Delete'}
        </Button>
      </ModalActions>
    </form>
  )
}
