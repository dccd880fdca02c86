import { groupBy } from '@/lib/common/collections'
import { subagentOf } from '../formats/format'
import { asContext, type Body } from '../parts'
import type { Exchange } from './conventions/messages'
import { wordingOf } from './marks'
import type { Step } from './step'
import { addToolResults } from './tool-results'
import type { Trace } from './trace'

/** One model call, with all that its trace says of it. */
export interface Call extends Exchange {
  traceId: string
  spanId: string
  /** The spans around it that gave the same messages. If one of those was filed, so was this. */
  within: string[]
  conversationId: string | null
  /** It has the id that its whole trace has, or none. */
  sharesTraceName: boolean
  agent: string
  service: string | null
  model: string | null
  start: number | null
  end: number | null
  /** The call before it was given the same messages, as when a router passes them on. */
  repeatsInput: boolean
}

type Filled = Step & { content: Exchange }

const hasMessages = ({ outline }: Step): boolean => outline.captured && outline.role !== 'tool'

function overlaps({ outline: first }: Step, { outline: second }: Step): boolean {
  return (first.start ?? 0) < (second.end ?? 0) && (second.start ?? 0) < (first.end ?? 0)
}

/** The spans above this one that may repeat it. A model call above an agent's run started that run, and is its own. */
function around(trace: Trace, span: Step): Step[] {
  const [, ...above] = trace.run(span).line
  const firstWrapper = above.findIndex(({ outline }) => outline.role === 'wrapper')
  const isOwnCall = ({ outline }: Step, place: number) =>
    outline.role === 'model' && firstWrapper !== -1 && place > firstWrapper
  return above.filter((each, place) => hasMessages(each) && !isOwnCall(each, place))
}

/** Of spans that repeat each other, the innermost that has the reply. */
function innermost(trace: Trace, spans: readonly Step[]): Step[] {
  const answered = spans.filter(({ outline }) => outline.answered)
  const repeats = new Set(answered.flatMap((span) => around(trace, span)))
  // The span between a wrapper and its call may be missing.
  const adrift = answered.filter(
    (span) => span.outline.role === 'model' && trace.lineage(span).at(-1)?.outline.parentId,
  )
  const isRepeat = (span: Step) =>
    repeats.has(span) || (span.outline.role === 'wrapper' && adrift.some((call) => overlaps(call, span)))
  const kept = new Set(spans.filter((span) => hasMessages(span) && !isRepeat(span)))
  return [...kept].filter((span) => !around(trace, span).some((outer) => kept.has(outer)))
}

const spoken = (bodies: readonly Body[]): string => wordingOf(bodies.filter(({ from }) => from !== 'system'))

/** A framework and its provider's client, both instrumented, can report one call side by side. */
function isTwin(span: Filled, before: Filled | undefined): boolean {
  if (!before || !overlaps(span, before)) return false
  return (['output', 'input'] as const).every((side) => spoken(span.content[side]) === spoken(before.content[side]))
}

/** The same words under the same instructions, once answered, were really said again. */
function repeatsInput({ content }: Filled, before: Filled | undefined): boolean {
  if (!before || content.input.length === 0 || spoken(content.input) !== spoken(before.content.input)) return false
  return before.content.output.length === 0 || wordingOf(content.input) !== wordingOf(before.content.input)
}

function callOf(trace: Trace, span: Filled, before: Filled | undefined, agent?: string | null): Call {
  const { traceId, spanId, outline, content } = span
  const call = {
    ...content,
    traceId,
    spanId,
    within: around(trace, span).map((outer) => outer.spanId),
    conversationId: trace.conversationIdOf(span),
    sharesTraceName: [null, trace.conversationId].includes(trace.conversationIdOf(span)),
    agent: agent ?? trace.agentOf(span),
    service: outline.service ?? null,
    model: outline.model ?? null,
    start: outline.start,
    end: outline.end,
    repeatsInput: repeatsInput(span, before),
  }
  const { line, tool } = trace.run(span)
  if (!tool) return call

  const caller = trace.agentOf(tool)
  const ownName = line.find((each) => each.outline.agent)?.outline.agent
  const subagent = !agent && ownName && ownName !== caller ? ownName : subagentOf(agent ?? caller)
  return {
    ...call,
    agent: outline.confined ? call.agent : subagent,
    conversationId: `trace-${traceId}/${tool.spanId}`,
    sharesTraceName: false,
    // It was an agent that wrote the prompt, not a person.
    input: call.input.map((body) => (body.from === 'person' ? asContext(body.parts) : body)),
  }
}

/** The calls of a trace whose messages have yet to be filed. `agent` overrides the trace's own. */
export function callsOf(trace: Trace, agent?: string | null): Call[] {
  const isFilled = (span: Step): span is Filled => span.content !== null
  const relevant = trace.spans.filter((span) => hasMessages(span) || span.outline.role === 'tool')
  return [...groupBy(relevant, (span) => trace.run(span).tool).values()].flatMap((run) => {
    const spans = innermost(trace, run)
      .filter(isFilled)
      .filter((span, index, all) => !isTwin(span, all[index - 1]))
    const calls = spans.map((span, index) => callOf(trace, span, spans[index - 1], agent))
    const tools = run.filter(isFilled).filter(({ outline }) => outline.role === 'tool')
    const callsOfTools = tools.map((tool) => callOf(trace, tool, undefined, agent))
    return addToolResults(calls, callsOfTools)
  })
}
