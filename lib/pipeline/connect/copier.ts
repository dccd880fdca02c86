import { gunzipSync } from 'node:zlib'
import { v7 as newId } from 'uuid'
import { localScope } from '@/lib/access/workspaces'
import { readExchange } from '@/lib/cognition/proxy/exchange'
import type { Tap } from '@/lib/cognition/proxy/forward'
import { landmarksLeft } from '@/lib/cognition/proxy/landmarks'
import type { Protocol } from '@/lib/cognition/proxy/protocols/protocol'
import { perProcess } from '@/lib/common/per-process'
import { Backlog } from './backlog'
import { rememberLandmarks } from './brief'
import { type Copy, recordExchange } from './record-exchange'
import { countTraffic } from './traffic'

const MAX_COPY_BYTES = 64 * 1024 * 1024

const backlog = perProcess('backlog', () => {
  return new Backlog({
    maxBytes: 2 * MAX_COPY_BYTES,
    patienceMs: 5 * 60_000,
    retryMs: 1000,
    async report(outcome, count) {
      const now = new Date()
      await countTraffic(await localScope(now), { way: 'proxy', outcome, count }, now)
    },
  })
})

interface Call extends Pick<Copy, 'agent' | 'named' | 'briefed'> {
  protocol: Protocol
  /** As the caller sent it, without any edition. */
  request: Buffer
}

function textOf(body: Buffer): string {
  const gzipped = body[0] === 0x1f && body[1] === 0x8b
  return new TextDecoder().decode(gzipped ? gunzipSync(body, { maxOutputLength: MAX_COPY_BYTES }) : body)
}

function file({ protocol, request, ...call }: Call, answer: Buffer, whole: boolean): void {
  const exchange = readExchange(protocol, textOf(request), textOf(answer))
  if (!exchange) {
    if (whole) backlog.lose('no-content')
    return
  }
  const conversation = call.briefed?.conversation
  if (conversation && !call.named) {
    rememberLandmarks(call.agent, landmarksLeft(exchange.utterances, exchange.answerIds), conversation)
  }
  const copy: Copy = { ...call, id: newId(), exchange, whole }
  backlog.add(request.length + answer.length, async () => {
    const now = new Date()
    await recordExchange(await localScope(now), copy, now)
  })
}

/** Keeps a copy of an answer as it passes, and records the exchange once the caller has had all of it. */
export function copier(call: Call): Tap {
  const pieces: Buffer[] = []
  let length = 0
  return {
    add(bytes) {
      length += bytes.length
      if (length <= MAX_COPY_BYTES) pieces.push(bytes)
    },
    end(whole) {
      setImmediate(() => {
        try {
          if (length > MAX_COPY_BYTES) backlog.lose('too-large')
          else file(call, Buffer.concat(pieces), whole)
        } catch {
          backlog.lose('unreadable')
        }
      })
    },
  }
}
