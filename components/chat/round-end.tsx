import { RotateCcw } from 'lucide-react'
import type { ReactNode } from 'react'
import { listOf } from '@/components/format/words'
import { MODEL_PATH } from '@/components/settings/paths'
import { Button } from '@/components/ui/button'
import { Problem } from '@/components/ui/problem'
import { TextLink } from '@/components/ui/text-link'
import type { ChatRequest, ChatView } from '@/lib/client/views/chat'
import type { Failure } from './round-store'

/** Causes that no setting of the model would mend. */
const NOT_THE_MODEL = ['lost', 'conflict', 'deleted', 'not_found', 'internal']

interface Props {
  turns: ChatView['turns']
  speakers: string[]
  failures: Failure[]
  onAsk: (request: ChatRequest) => void
}

/** What went wrong with the latest message, and the way to have it answered, or answered again. */
export function RoundEnd({ turns, speakers, failures, onAsk }: Props): ReactNode {
  const latest = turns.findLastIndex(({ kind }) => kind === 'message')
  if (latest < 0) return null
  const answered = turns.slice(latest).flatMap((turn) => (turn.kind === 'reply' ? turn.agent : []))
  const waiting = speakers.filter((name) => !answered.includes(name))
  const faults = failures.filter(({ cause }) => cause !== 'stopped')
  const wasStopped = faults.length < failures.length
  const tried = failures.length > 0 || answered.length === 0

  return (
    <div className="mt-3">
      {faults.map(({ agent, cause, message }) => (
        <Problem key={agent} title={`${agent} could not reply`}>
          {message} {!NOT_THE_MODEL.includes(cause) && <TextLink href={MODEL_PATH}>Model settings</TextLink>}
        </Problem>
      ))}
      {faults.length === 0 && tried && (
        <p className="mb-2 text-muted">
          {wasStopped ? 'Stopped before a reply was begun.' : 'This message has no reply.'}
        </p>
      )}
      <Button onClick={() => onAsk({ again: waiting.length === 0 })}>
        <RotateCcw aria-hidden />
        {waiting.length === 0 ? 'Ask again' : tried ? 'Try again' : `Let ${listOf(waiting)} answer too`}
      </Button>
    </div>
  )
}
