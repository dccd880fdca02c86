import { Check, Undo2, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Allowed } from '@/components/access/allowed'
import { Button } from '@/components/ui/button'
import { classes } from '@/components/ui/classes'
import { Problem } from '@/components/ui/problem'
import { ROW } from '@/components/ui/row'
import type { ProposalView } from '@/lib/client/views/proposals'
import { useUndoProposal } from './proposal-queries'

const STATUSES = {
  accepted: { label: 'Accepted', Icon: Check, colour: 'text-established' },
  refused: { label: 'Refused', Icon: X, colour: 'text-muted' },
  undone: { label: 'Undone', Icon: Undo2, colour: 'text-muted' },
}

function describeProposal({ kind, subject, into, statement }: ProposalView): string {
  const name = (named: ProposalView['subject']): string => (named ? `“${named.statement}”` : 'an unknown pattern')
  if (kind === 'merge') return `Merge ${name(subject)} into ${name(into)}`
  if (kind === 'vivid') return `Mark ${name(subject)} as vivid`
  return statement ? `Reword ${name(subject)} as “${statement}”` : `Reword ${name(subject)}`
}

export function Proposal({ proposal }: { proposal: ProposalView }): ReactNode {
  const undo = useUndoProposal(proposal.id)
  const { label, Icon, colour } = STATUSES[proposal.status]
  const words = describeProposal(proposal)
  return (
    <li {...ROW} className="flex items-start gap-2 py-1.5">
      <div className="grid min-w-0 flex-1 items-baseline gap-x-3 sm:grid-cols-[6.5rem_minmax(0,1fr)]">
        <p className={classes('text-caption font-medium', colour)}>
          <Icon aria-hidden className="mr-1 inline size-3 align-[-0.1em]" />
          {label}
        </p>
        <div>
          <p className="font-serif text-prose text-ink-soft">{words}</p>
          <p className="text-caption text-muted">{proposal.reason}</p>
          {undo.error && <Problem title="Could not undo it">{undo.error.message}</Problem>}
        </div>
      </div>
      {proposal.status === 'accepted' && (
        <Allowed to="steward">
          <Button
            variant="quiet"
            className="-my-1.5 shrink-0"
            aria-label={`Undo: ${words}`}
            disabled={undo.isPending}
            onClick={() => undo.mutate()}
          >
            Undo
          </Button>
        </Allowed>
      )}
    </li>
  )
}
