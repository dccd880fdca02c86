import { groupBy, unique } from '@/lib/common/collections'
import { hasWords, type Step } from './step'

const DEFAULT_AGENT = 'assistant'
const UNKNOWN_PARENT = 'unknown'
/** Far beyond any real trace. */
const DEEPEST = 200

const byStart = (first: Step, second: Step): number => (first.outline.start ?? 0) - (second.outline.start ?? 0)

/** A span with the messages of its log records, which stand in for it if it has not come. */
function withEvents(spanId: string, span: Step | undefined, events: Step[]): Step {
  const first = events.sort(byStart)[0] as Step
  const input = events.flatMap(({ content }) => content?.input ?? [])
  const output = events.flatMap(({ content }) => content?.output ?? [])
  const captured = events.some((event) => event.outline.captured)
  const answered = captured && events.some((event) => event.outline.answered)
  const end = events.at(-1)?.outline.end ?? null
  // Once the reply has been logged, a span that is coming at all will come soon.
  const outline = span?.outline ?? { ...first.outline, end, parentId: UNKNOWN_PARENT, hasRemoteParent: answered }
  const named = (name: 'conversationId' | 'agent' | 'model') =>
    outline[name] ?? events.find((event) => event.outline[name])?.outline[name]
  return {
    traceId: first.traceId,
    spanId,
    outline: {
      ...outline,
      role: outline.role === 'wrapper' ? 'wrapper' : 'model',
      captured,
      answered,
      conversationId: named('conversationId'),
      agent: named('agent'),
      model: named('model'),
    },
    content: hasWords([...input, ...output]) ? { input, output } : null,
  }
}

/** The spans of one trace that have come so far. */
export class Trace {
  /** In order of their start. */
  readonly spans: Step[]
  /** The trace's conversation id, if it has exactly one. */
  readonly conversationId: string | null
  readonly hasAnsweredCall: boolean
  private readonly byId = new Map<string, Step>()

  constructor(
    readonly id: string,
    readonly steps: readonly Step[],
  ) {
    const isEvent = ({ outline }: Step) => outline.role === 'event'
    for (const step of steps) if (!isEvent(step)) this.byId.set(step.spanId, step)
    for (const [spanId, events] of groupBy(steps.filter(isEvent), ({ outline }) => outline.parentId as string)) {
      const span = this.byId.get(spanId)
      if (span?.outline.captured || span?.outline.role === 'tool') continue
      this.byId.set(spanId, withEvents(spanId, span, events))
    }
    this.spans = [...this.byId.values()].sort(byStart)
    this.hasAnsweredCall = this.spans.some(({ outline }) => outline.role === 'model' && outline.answered)
    const ids = unique(this.spans.flatMap(({ outline }) => outline.conversationId ?? []))
    this.conversationId = ids.length === 1 ? (ids[0] as string) : null
  }

  span(spanId: string | null): Step | undefined {
    return this.byId.get(spanId ?? '')
  }

  /** The span and those above it, nearest first. */
  lineage(span: Step): Step[] {
    const line = [span]
    let parent = this.span(span.outline.parentId)
    while (parent && !line.includes(parent) && line.length < DEEPEST) {
      line.push(parent)
      parent = this.span(parent.outline.parentId)
    }
    return line
  }

  /** The lineage as far as the tool that started a subagent, if one did. */
  run(span: Step): { line: Step[]; tool: Step | null } {
    const line = this.lineage(span)
    const index = line.findIndex(({ outline }, place) => place > 0 && outline.role === 'tool')
    return index === -1 ? { line, tool: null } : { line: line.slice(0, index), tool: line[index] as Step }
  }

  conversationIdOf(span: Step): string | null {
    return (
      this.lineage(span).find(({ outline }) => outline.conversationId)?.outline.conversationId ?? this.conversationId
    )
  }

  agentOf(span: Step): string {
    const named = this.lineage(span).find(({ outline }) => outline.agent)
    return named?.outline.agent ?? span.outline.service ?? DEFAULT_AGENT
  }

  /** The model calls of a trace in which no messages came at all. Beside others, a bare call only wraps or repeats one. */
  uncaptured(): Step[] {
    if (this.spans.some(({ outline }) => outline.captured && outline.role !== 'tool')) return []
    return this.spans.filter(({ outline }) => outline.role === 'model' && !outline.truncated)
  }
}

export function tracesOf(steps: Iterable<Step>): Trace[] {
  return [...groupBy(steps, ({ traceId }) => traceId)].map(([id, ofTrace]) => new Trace(id, ofTrace))
}
