import { randomBytes } from 'node:crypto'
import { unique } from '@/lib/common/collections'
import { permit, type Scope } from '@/lib/common/scope'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import { admit } from './admission'
import type { DecidedTurn } from './decision'
import type { Draft } from './draft'
import type { Link } from './event'
import { insertEvents, loadKnown } from './event-store'
import { putInOutbox } from './mirror/store'
import type { Run } from './runs'
import { seal } from './seal'
import { supersedeSnapshot } from './snapshot/store'
import { deriveTurns } from './turn-store'

export interface Growth {
  /** As it now stands. */
  run: Run
  added: Link[]
  /** The turns that the new events changed. */
  turns: DecidedTurn[]
}

const newSalt = (): string => randomBytes(16).toString('hex')

/** A sender's clock may place a run in the past, as when it ships late, and never in the future. */
function timesAfter(run: Run, added: readonly Link[], now: Date): Partial<Run> {
  const sent = added.filter(({ type }) => type !== 'PAYLOAD_ERASED')
  const times = sent.map(({ at, receivedAt }) => Math.min(Date.parse(at ?? receivedAt), +now))
  if (run.length > 0) times.push(+run.startedAt, +run.lastEventAt)
  return { startedAt: new Date(Math.min(...times)), lastEventAt: new Date(Math.max(...times)) }
}

/** Adds drafts that have been admitted to the chain, and brings what is derived from it up to date. */
export async function extendChain(scope: Scope, run: Run, drafts: readonly Draft[], now: Date): Promise<Growth> {
  const added = seal(run, drafts, now, newSalt)
  const last = added.at(-1)
  if (!last) return { run, added, turns: [] }
  await insertEvents(run.id, added)
  const data = { length: last.sequence, head: last.hash, ...timesAfter(run, added, now) }
  const grown = await db().run.update({ where: { id: run.id }, data })
  const turns = await deriveTurns(run.id, added)
  await supersedeSnapshot(run.agentId, now)
  await putInOutbox(scope, run)
  await announce(scope, { topic: 'recorder', agentId: run.agentId })
  return { run: grown, added, turns }
}

/** Appends all of the drafts that are new, or none. The caller holds the workspace's lock. */
export async function appendEvents(scope: Scope, run: Run, drafts: readonly Draft[], now: Date): Promise<Growth> {
  permit(scope, 'record')
  const named = unique(drafts.flatMap(({ id, parents }) => [id, ...parents]))
  return extendChain(scope, run, admit(drafts, await loadKnown(run.id, named)), now)
}
