import type { PartView } from '@/lib/client/api'

/** One thing said or done in a turn. A tool call and its result make one step, wherever the result arrived. */
export interface Step {
  part: PartView
  result?: PartView
}

/** Sources reuse ids, so an id means the latest call that has it. Without one, results answer calls in order. */
function callFor({ callId, name }: PartView, unanswered: Step[]): number {
  if (callId !== null) return unanswered.findLastIndex(({ part }) => part.callId === callId)
  return unanswered.findIndex(({ part }) => name === null || part.name === name)
}

export function stepsOf(parts: PartView[]): Step[] {
  const steps: Step[] = []
  const unanswered: Step[] = []
  for (const part of parts) {
    const index = part.kind === 'tool_result' ? callFor(part, unanswered) : -1
    const [call] = index === -1 ? [] : unanswered.splice(index, 1)
    if (call) {
      call.result = part
      continue
    }
    const step = { part }
    steps.push(step)
    if (part.kind === 'tool_call') unanswered.push(step)
  }
  return steps
}

export function partsOf({ part, result }: Step): PartView[] {
  return result ? [part, result] : [part]
}
