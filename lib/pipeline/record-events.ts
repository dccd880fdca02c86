import { z } from 'zod'
import type { Appended, Declaration, DeclarationView } from '@/lib/client/views/recorder'
import { parse } from '@/lib/common/parse'
import { permit, type Scope } from '@/lib/common/scope'
import { type Agent, agentIdsFor, agentNameSchema, ensureAgents } from '@/lib/conversations/agents'
import { announce } from '@/lib/db/changes'
import { withWorkspaceLock } from '@/lib/db/locks'
import { appendEvents } from '@/lib/recorder/append'
import { saveDeclaration } from '@/lib/recorder/declaration'
import { draftOf, maskedDraft } from '@/lib/recorder/draft'
import { eventsSchema, runNameSchema } from '@/lib/recorder/incoming'
import { queuePackets } from '@/lib/recorder/packets/queue'
import { openRun } from '@/lib/recorder/runs'
import { holdsClaim } from '@/lib/recorder/snapshot/ceiling'
import { isReport } from '@/lib/recorder/snapshot/project'
import { readSettings } from '@/lib/settings/store'
import { wakeMirror } from './mirror'
import { tendAt } from './schedule'

export interface EventDelivery {
  agent: string
  run: string
  /** As they were sent. */
  events: unknown
  /** A steward is loading the sample, which may bring back a run of it that was deleted. */
  sample?: boolean
}

const deliverySchema = eventsSchema.extend({ agent: agentNameSchema, run: runNameSchema })

async function agentNamed(scope: Scope, name: string, sample: boolean, now: Date): Promise<Pick<Agent, 'id' | 'name'>> {
  const id = (await agentIdsFor(scope, [name])).get(name) as string
  const created = await ensureAgents(scope, [{ id, name, sample }], now)
  if (created.length > 0) await announce(scope, { topic: 'everything' })
  return { id, name }
}

/** Appends events to a run in one transaction. Naming an agent or a run creates it. */
export async function recordEvents(scope: Scope, delivery: EventDelivery, now: Date): Promise<Appended> {
  permit(scope, 'record')
  const { sample = false } = delivery
  const { events, ...names } = parse(deliverySchema, delivery)
  const { maskSecrets } = await readSettings(scope)
  const drafts = events.map(draftOf).map((draft) => (maskSecrets ? maskedDraft(draft) : draft))
  const refused = drafts.filter((draft) => isReport(draft) && holdsClaim(JSON.parse(draft.payload)))

  return withWorkspaceLock(scope, async () => {
    const agent = await agentNamed(scope, names.agent, sample, now)
    const opened = await openRun(scope, agent, names.run, sample, now)
    const { run, added, turns } = await appendEvents(scope, opened, drafts, now)
    const records = turns.map(({ record }) => record)
    if (await queuePackets(scope, agent, { run, records, sample }, now)) await tendAt(scope, agent.id, now)
    await wakeMirror(scope, now)
    return { added: added.length, length: run.length, head: run.head, refusedAsFact: refused.map(({ id }) => id) }
  })
}

/** Stores what an agent says that it is. No job is queued: a declaration starts nothing. */
export function declare(scope: Scope, name: unknown, declaration: Declaration, now: Date): Promise<DeclarationView> {
  const { agent } = parse(z.object({ agent: agentNameSchema }), { agent: name })
  return withWorkspaceLock(scope, async () => {
    await saveDeclaration(scope, (await agentNamed(scope, agent, false, now)).id, declaration, now)
    return { declaration, declaredAt: now.toISOString() }
  })
}
