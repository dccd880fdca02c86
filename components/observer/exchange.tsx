import { MessagesSquare } from 'lucide-react'
import type { ReactNode } from 'react'
import { useExchange } from '@/components/data/model-observer'
import { formatNumber, plural } from '@/components/format/numbers'
import { facts } from '@/components/format/words'
import { Dialog } from '@/components/ui/dialog'
import { Disclosure } from '@/components/ui/disclosure'
import { Loaded } from '@/components/ui/loaded'
import { Tag } from '@/components/ui/tag'
import type { CycleView } from '@/lib/client/api'
import type { ModelCall } from '@/lib/client/views/model-observer'

const ERASED = 'Its prompts and answers held something that was deleted or has expired, and went with it.'
const STEPS: Record<ModelCall['step'], string> = { probes: 'Choosing probes', notes: 'Writing notes' }

function Verbatim({ children }: { children: string }): ReactNode {
  return (
    <pre
      dir="auto"
      className="mt-1 mb-2 rounded-lg bg-sunken p-3 font-mono text-xs/5 wrap-anywhere whitespace-pre-wrap"
    >
      {children}
    </pre>
  )
}

function Call({ call }: { call: ModelCall }): ReactNode {
  const { step, prompt, answer, failure, detail, milliseconds, inputTokens, outputTokens } = call
  const tokens = `${formatNumber(inputTokens)} tokens in, ${formatNumber(outputTokens)} out`
  return (
    <li className="border-t py-3">
      <div className="mb-1 flex flex-wrap items-baseline gap-x-2">
        <h3 className="font-semibold">{STEPS[step]}</h3>
        {failure && <Tag>failed: {failure.replaceAll('-', ' ')}</Tag>}
        <p className="ml-auto text-caption text-muted tabular-nums">
          {facts(tokens, `${(milliseconds / 1000).toFixed(1)} s`)}
        </p>
      </div>
      <Disclosure summary="Prompt">
        <Verbatim>{prompt}</Verbatim>
      </Disclosure>
      <Disclosure summary="Raw answer" defaultOpen>
        {answer ? <Verbatim>{answer}</Verbatim> : <p className="text-caption text-muted">No text came back.</p>}
      </Disclosure>
      {detail && <p className="text-caption wrap-anywhere text-ink-soft">{detail}</p>}
    </li>
  )
}

function Calls({ cycleId }: { cycleId: string }): ReactNode {
  return (
    <Loaded query={useExchange(cycleId)} what="the prompts and answers">
      {({ calls, erased }) =>
        erased ? (
          <p className="text-muted">{ERASED}</p>
        ) : (
          <ol>
            {calls.map((call, index) => (
              <Call key={index} call={call} />
            ))}
          </ol>
        )
      }
    </Loaded>
  )
}

/** Opens all that a cycle sent to the model and got back. */
export function Exchange({ cycle: { id, exchange } }: { cycle: CycleView }): ReactNode {
  if (!exchange) return null
  if (exchange.erased) return <p className="text-caption text-muted">{ERASED}</p>
  const trigger = (
    <button type="button" className="flex min-h-6 items-center gap-1.5 rounded text-caption text-muted hover:text-ink">
      <MessagesSquare aria-hidden className="size-3" />
      Prompts and answers
    </button>
  )
  const description = `${plural(exchange.count, 'call')} to ${exchange.model}, exactly as sent and received.`
  return (
    <Dialog trigger={trigger} title="Prompts and answers" description={description}>
      <Calls cycleId={id} />
    </Dialog>
  )
}
