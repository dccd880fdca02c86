import { createHash } from 'node:crypto'
import { endsCall, eventsExchange, isGenAiEvent } from './conventions/gen-ai'
import type { LogRecord } from './request'
import { hasWords, namesIn, type Step } from './step'

function digest(value: unknown, length: number): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, length)
}

/** Records made outside any span are given one: each run of messages, up to its reply, is a call of its own. */
function withSpans(records: readonly LogRecord[]): LogRecord[] {
  const runs: LogRecord[][] = []
  for (const record of records.filter(({ traceId, spanId }) => !traceId || !spanId)) {
    const run = runs.at(-1)
    if (run && !endsCall(run.at(-1) as LogRecord)) run.push(record)
    else runs.push([record])
  }
  const adopted = runs.flatMap((run) => {
    const ids = { traceId: digest(run, 32), spanId: digest(run, 16) }
    return run.map((record) => ({ ...record, ...ids }))
  })
  return [...records.filter(({ traceId, spanId }) => traceId && spanId), ...adopted]
}

/** A record has no id, so it is known by what it holds and by how many like it came before it. */
export function logSteps(records: readonly LogRecord[]): Step[] {
  const counts = new Map<string, number>()
  return withSpans(records.filter(isGenAiEvent)).map((record) => {
    const { traceId, spanId: parentId, time, name, body, attributes } = record
    const likeness = digest([parentId, time, name, body, attributes], 16)
    counts.set(likeness, (counts.get(likeness) ?? 0) + 1)
    const content = eventsExchange([record])
    return {
      traceId: traceId as string,
      spanId: `${likeness}-${counts.get(likeness)}`,
      outline: {
        parentId,
        hasRemoteParent: false,
        role: 'event',
        start: time,
        end: time,
        captured: hasWords([...content.input, ...content.output]),
        answered: endsCall(record),
        ...namesIn(record),
      },
      content,
    }
  })
}
