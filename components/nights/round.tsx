import type { ReactNode } from 'react'
import { plural } from '@/components/format/numbers'
import { Dialog } from '@/components/ui/dialog'
import { Loaded } from '@/components/ui/loaded'
import type { RoundView } from '@/lib/client/views/proposals'
import { Proposal } from './proposal'
import { useRound } from './proposal-queries'

function describeRound({ model, outcome, cause, proposals, redacted }: RoundView): string {
  if (outcome === 'asking') return `Asking ${model} for proposals…`
  if (outcome === 'failed') return `${model} could not be asked for proposals. ${cause}`
  if (redacted) return `${model} was asked for proposals. Its prompt and answer went with evidence that was deleted.`
  if (proposals.length === 0) return `${model} looked over the patterns and proposed nothing.`
  return `${model} made ${plural(proposals.length, 'proposal')}, and fixed rules judged ${proposals.length === 1 ? 'it' : 'each'}.`
}

function Verbatim({ title, text }: { title: string; text: string }): ReactNode {
  return (
    <>
      <h3 className="mt-4 mb-1 font-medium">{title}</h3>
      <pre className="rounded-lg border bg-sunken p-3 text-caption whitespace-pre-wrap">{text || '(empty)'}</pre>
    </>
  )
}

function Attempts({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useRound(id)} what="the prompt and answer">
      {({ attempts }) =>
        attempts.length === 0 ? (
          <p className="text-muted">Nothing was sent, or none of it is kept.</p>
        ) : (
          attempts.map(({ prompt, answer, failure }, place) => {
            const attempt = attempts.length > 1 ? `, attempt ${place + 1}` : ''
            return (
              <div key={place}>
                <Verbatim title={`Prompt${attempt}`} text={prompt} />
                <Verbatim title={`Raw answer${attempt}${failure ? ` (failed: ${failure})` : ''}`} text={answer} />
              </div>
            )
          })
        )
      }
    </Loaded>
  )
}

/** What the model proposed after one pass, and what became of each proposal. */
export function Round({ round }: { round: RoundView }): ReactNode {
  const trigger = (
    <button type="button" className="rounded underline decoration-faded underline-offset-3 hover:text-ink">
      Prompt and answer
    </button>
  )
  return (
    <div className="mt-2 border-t border-dashed pt-2">
      <p className="text-caption text-muted">
        {describeRound(round)}{' '}
        {round.outcome !== 'asking' && !round.redacted && (
          <Dialog
            trigger={trigger}
            title="Prompt and answer"
            description={`All that ${round.model} was sent, and its answer as it came.`}
          >
            <Attempts id={round.id} />
          </Dialog>
        )}
      </p>
      {round.proposals.length > 0 && (
        <ul aria-label="Proposals">
          {round.proposals.map((proposal) => (
            <Proposal key={proposal.id} proposal={proposal} />
          ))}
        </ul>
      )}
    </div>
  )
}
