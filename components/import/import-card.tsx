import { ArrowRight, Undo2 } from 'lucide-react'
import type { MouseEvent, ReactNode } from 'react'
import { useCancelImport } from '@/components/data/imports'
import { askToDelete } from '@/components/deletion/deletion-store'
import { ModelReading } from '@/components/observer/model-reading'
import { agentPath } from '@/components/shell/paths'
import { Button, ButtonLink } from '@/components/ui/button'
import { Problem } from '@/components/ui/problem'
import type { ImportView } from '@/lib/client/api'
import { describeFormat, hasEnded } from '@/lib/client/imports'
import { describeFinished } from './describe-import'
import { ImportSteps } from './import-steps'
import { Questions } from './questions'
import { SkippedItems } from './skipped-items'

/** The switcher lists the others. */
const LINKED_AGENTS = 4

interface FrameProps {
  filename: string
  action?: ReactNode
  children: ReactNode
}

export function ImportFrame({ filename, action, children }: FrameProps): ReactNode {
  return (
    <section aria-label="Import" className="mb-4 rounded-xl border bg-raised p-5">
      <div className="flex items-start justify-between gap-4">
        <h2 className="min-w-0 font-serif text-statement wrap-anywhere">{filename}</h2>
        <div className="-my-1.5 shrink-0">{action}</div>
      </div>
      {children}
    </section>
  )
}

function Outcome({ view }: { view: ImportView }): ReactNode {
  const { id, status, questions } = view
  if (questions.length > 0) return <Questions importId={id} questions={questions} />
  if (status === 'failed') return <Problem title="This file could not be imported">{view.error}</Problem>
  if (status !== 'done' && status !== 'cancelled') return <ImportSteps status={status} progress={view.progress} />
  return (
    <p role="status" className="mt-2 text-ink-soft">
      {status === 'done' ? describeFinished(view) : 'Cancelled. Nothing of it was kept.'}
    </p>
  )
}

interface Props {
  view: ImportView
  onUndone: () => void
  children?: ReactNode
}

export function ImportCard({ view, onUndone, children }: Props): ReactNode {
  const { id, status, filename, detected, agents } = view
  const cancel = useCancelImport(id)
  const canCancel = !view.watched && (!hasEnded(view) || view.questions.length > 0)
  const canUndo = hasEnded(view) && view.messages > 0
  const linked = status === 'done' ? agents.slice(0, LINKED_AGENTS) : []

  function undo(event: MouseEvent<HTMLButtonElement>): void {
    askToDelete({ items: [{ kind: 'import', id }], onDeleted: onUndone, opener: event.currentTarget })
  }

  const cancelButton = (
    <Button disabled={cancel.isPending} onClick={() => cancel.mutate({})}>
      {cancel.isPending ? 'Cancelling…' : 'Cancel'}
    </Button>
  )
  return (
    <ImportFrame filename={filename} action={canCancel && cancelButton}>
      {detected.length > 0 && (
        <p className="text-caption text-muted">Read as: {detected.map(describeFormat).join(' · ')}</p>
      )}
      <Outcome view={view} />
      {cancel.isError && <Problem title="Could not cancel">{cancel.error.message}</Problem>}
      {children}
      {(status !== 'failed' || view.skippedCount > 1) && <SkippedItems view={view} />}
      {(linked.length > 0 || canUndo) && (
        <div className="mt-4 flex flex-wrap gap-2">
          {linked.map((agent, index) => (
            <ButtonLink key={agent} href={agentPath(agent)} variant={index === 0 ? 'primary' : 'plain'}>
              See what {agent} keeps doing <ArrowRight aria-hidden />
            </ButtonLink>
          ))}
          {canUndo && (
            <Button variant="quiet" aria-haspopup="dialog" className="sm:ml-auto" onClick={undo}>
              <Undo2 aria-hidden /> Undo this import
            </Button>
          )}
        </div>
      )}
      {canUndo && linked.map((agent) => <ModelReading key={agent} agent={agent} importId={id} />)}
    </ImportFrame>
  )
}
