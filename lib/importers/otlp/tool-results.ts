import type { NewPart } from '@/lib/conversations/incoming'
import type { Body } from '../parts'
import type { Call } from './calls'
import { isUniqueCallId } from './marks'

const partsIn = (bodies: readonly Body[], kind: NewPart['kind']): NewPart[] =>
  bodies.flatMap(({ parts }) => parts.filter((part) => part.kind === kind))

/** The results in the reply that a call goes on with. */
function newResults({ input }: Call): NewPart[] {
  return partsIn(input.slice(input.findLastIndex(({ from }) => from === 'person') + 1), 'tool_result')
}

/** A tool's span often has no call id, and is then matched with the first call of its name that no other has claimed. */
function requestFor(tool: Call, calls: readonly Call[], claimed: Set<NewPart>): { call: Call; part: NewPart } | null {
  const [{ callId, name, text }] = partsIn(tool.input, 'tool_call') as [NewPart]
  for (const call of calls.filter(({ start }) => (start ?? 0) <= (tool.start ?? 0)).reverse()) {
    const open = partsIn(call.output, 'tool_call').filter((part) => !claimed.has(part))
    const likely = open.filter((part) => (callId && part.callId ? part.callId === callId : part.name === name))
    const part = likely.find((each) => each.text === text) ?? likely[0]
    if (part) return { call, part }
  }
  return null
}

function isInside(tool: Call, call: Call): boolean {
  return (call.start ?? 0) <= (tool.start ?? 0) && (tool.end ?? 0) < (call.end ?? 0)
}

/**
 * Adds what only tools' spans know: which results were failures, and results that no later call was given.
 * Where a model was given the result, that wording is the one kept.
 */
export function addToolResults(given: readonly Call[], tools: readonly Call[]): Call[] {
  const copy = (bodies: Body[]) => bodies.map((body) => ({ ...body, parts: body.parts.map((part) => ({ ...part })) }))
  const calls = given.map((call) =>
    tools.length > 0 ? { ...call, input: copy(call.input), output: copy(call.output) } : call,
  )
  const claimed = new Set<NewPart>()
  const strays: Call[] = []

  for (const tool of tools) {
    const request = requestFor(tool, calls, claimed)
    if (request) claimed.add(request.part)
    const [own] = partsIn(tool.output, 'tool_result') as [NewPart]
    const result = { ...own, callId: request?.part.callId ?? own.callId }
    const isSame = (part: NewPart) =>
      part.callId === result.callId && (part.callId || (part.name ?? own.name) === own.name)
    const next = calls.find((call) => (call.start ?? 0) >= (tool.start ?? 0) && newResults(call).some(isSame))
    const told = [...(next ? newResults(next) : []), ...partsIn(request?.call.output ?? [], 'tool_result')].findLast(
      isSame,
    )
    const body: Body = { from: 'tool', parts: [result] }
    const wrapper = calls.find((call) => isInside(tool, call))

    if (told) told.isError ||= result.isError
    else if (result.text === '' && !result.isError) continue
    else if (request) request.call.output.push(body)
    else if (wrapper) wrapper.output.splice(Math.max(wrapper.output.length - 1, 0), 0, ...tool.input, body)
    // Its call was filed earlier.
    else if (isUniqueCallId(result.callId)) strays.push({ ...tool, input: [], output: [body] })
  }
  return [...calls, ...strays]
}
