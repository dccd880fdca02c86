import { gunzipSync } from 'node:zlib'
import { v7 as newId } from 'uuid'
import { readExchange } from '@/lib/cognition/proxy/exchange'
import type { Tap } from '@/lib/cognition/proxy/forward'
import { landmarksLeft } from '@/lib/cognition/proxy/landmarks'
import type { Protocol } from '@/lib/cognition/proxy/protocols/protocol'
import { perProcess } from '@/lib/common/per-process'
import { type Scope, workerScope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { Backlog } from './backlog'
import { rememberLandmarks } from './brief'
import { type Copy, recordExchange } from './record-exchange'
import { countTraffic } from './traffic'

const MAX_COPY_BYTES = 64 * 1024 * 1024

/** One for each workspace, so that a busy one loses only its own copies. */
const backlogs = perProcess('backlogs', () => new Map<string, Backlog>())

function backlogOf({ workspaceId }: Scope): Backlog {
  const backlog =
    backlogs.get(workspaceId) ??
    new Backlog({
      maxBytes: 2 * MAX_COPY_BYTES,
      patienceMs: 5 * 60_000,
      retryMs: 1000,
      async report(outcome, count) {
        // A deleted workspace has nobody left to tell.
        if (!(await db().workspace.count({ where: { id: workspaceId } }))) return
        await countTraffic(workerScope(workspaceId), { way: 'proxy', outcome, count }, new Date())
      },
    })
  backlogs.set(workspaceId, backlog)
  return backlog
}

interface Call extends Pick<Copy, 'agent' | 'named' | 'briefed'> {
  scope: Scope
  agentId: string
  protocol: Protocol
  /** As the caller sent it, without any edition. */
  request: Buffer
}

function textOf(body: Buffer): string {
  const gzipped = body[0] === 0x1f && body[1] === 0x8b
  return new TextDecoder().decode(gzipped ? gunzipSync(body, { maxOutputLength: MAX_COPY_BYTES }) : body)
}

function file({ scope, agentId, protocol, request, ...call }: Call, answer: Buffer, whole: boolean): void {
  const backlog = backlogOf(scope)
  const exchange = readExchange(protocol, textOf(request), textOf(answer))
  if (!exchange) {
    if (whole) backlog.lose('no-content')
    return
  }
  const conversation = call.briefed?.conversation
  if (conversation && !call.named) {
    rememberLandmarks(agentId, landmarksLeft(exchange.utterances, exchange.answerIds), conversation)
  }
  const copy: Copy = { ...call, id: newId(), exchange, whole }
  backlog.add(request.length + answer.length, () => recordExchange(scope, copy, new Date()))
}

/** Keeps a copy of an answer as it passes, and records the exchange once the caller has had all of it. */
export function copier(call: Call): Tap {
  const backlog = backlogOf(call.scope)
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
