import type { TrafficOutcome } from '@/lib/client/views/connect'
import { groupBy } from '@/lib/common/collections'
import type { Scope } from '@/lib/common/scope'
import type { Hasher } from '@/lib/conversations/identity'
import type { IncomingConversation } from '@/lib/conversations/incoming'
import { callsOf } from '@/lib/importers/otlp/calls'
import { cluesOf, hashesIn } from '@/lib/importers/otlp/clues'
import { Threader } from '@/lib/importers/otlp/threader'
import { type Trace, tracesOf } from '@/lib/importers/otlp/trace'
import { receiveAll } from '../connect/receive'
import { countTraffic } from '../connect/traffic'
import type { HeldStep } from './held-spans'
import { loadLinks, recallLinks, saveLinks } from './link-store'

// The caller holds the workspace's lock.

export async function countSpans(scope: Scope, outcome: TrafficOutcome, count: number, now: Date): Promise<void> {
  if (count > 0) await countTraffic(scope, { way: 'otlp', outcome, count }, now)
}

async function openThreader(scope: Scope, traces: readonly Trace[], hash: Hasher) {
  const calls = traces.flatMap((trace) => callsOf(trace)).map((call) => cluesOf(call, hash))
  const threader = new Threader()
  const conversationIds = recallLinks(threader, await loadLinks(scope, calls.flatMap(hashesIn)))
  return { calls, threader, conversationIds }
}

/** The ids of the traces whose messages must not be held, since they were filed before or have been deleted. */
export async function spentTraceIds(scope: Scope, traces: readonly Trace[], hash: Hasher): Promise<Set<string>> {
  const { calls, threader } = await openThreader(scope, traces, hash)
  return new Set(calls.filter((clues) => threader.isSpent(clues)).map(({ call }) => call.traceId))
}

function endsInSpeech({ messages }: IncomingConversation): boolean {
  const last = messages.at(-1)
  return last?.from === 'agent' && last.parts.at(-1)?.kind === 'text'
}

/** Records the messages of these steps, which are all that is known of their traces. */
export async function fileTraces(scope: Scope, steps: readonly HeldStep[], hash: Hasher, now: Date): Promise<void> {
  const traces = tracesOf(steps)
  const { calls, threader, conversationIds } = await openThreader(scope, traces, hash)
  threader.fileAll(calls)

  const grown = threader.threads.flatMap((thread) => {
    const conversation = thread.take()
    return conversation ? [{ thread, conversation }] : []
  })
  let deleted = threader.dropped
  for (const [ended, group] of groupBy(grown, ({ conversation }) => endsInSpeech(conversation))) {
    const conversations = group.map(({ conversation }) => conversation)
    const results = await receiveAll(scope, conversations, { way: 'otlp', ended, now })
    for (const [index, { thread }] of group.entries()) {
      const recorded = results[index]
      if (recorded) conversationIds.set(thread, recorded.id)
      else deleted += 1
    }
  }
  await saveLinks(scope, threader.changed, conversationIds)

  const waited = new Set(steps.filter(({ waits }) => waits).map(({ traceId, spanId }) => traceId + spanId))
  const bare = traces
    .flatMap((trace) => trace.uncaptured())
    .filter(({ traceId, spanId }) => waited.has(traceId + spanId))
  await countSpans(scope, 'no-content', bare.length, now)
  await countSpans(scope, 'deleted', deleted, now)
}
