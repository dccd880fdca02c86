// The cast's workspaces, and the way in for what it says.
import { v5 as derivedId } from 'uuid'
import { ensureWorkspace } from '@/lib/access/workspaces'
import { groupBy } from '@/lib/common/collections'
import type { Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { readNative } from '@/lib/importers/native'
import { changeSettings } from '@/lib/pipeline/change-settings'
import { recordConversations } from '@/lib/pipeline/record'
import { readSettings } from '@/lib/settings/store'
import { type Character, NIGHTS, type Script } from './script'
import type { Exchange } from './traffic'

/** Two looks at each delivery, where the defaults make thirteen. */
const CADENCE = { cadenceSeconds: 120, windDownSeconds: 120 }

/** There is one workspace for each decay clock. */
function scopeOf(decayClock: Character['decayClock']): Scope {
  return { actor: { name: 'soak', role: 'steward' }, workspaceId: derivedId(decayClock, derivedId.URL) }
}

export async function setStage({ cast, laws }: Script, now: Date): Promise<void> {
  for (const decayClock of new Set(cast.map((character) => character.decayClock))) {
    const scope = scopeOf(decayClock)
    await ensureWorkspace({ id: scope.workspaceId, name: decayClock, timeZone: NIGHTS.timeZone }, now)
    // Entries' ids derive from the workspace's, and stock phrases' keys from this. Two lives must share both.
    await db().workspace.update({ where: { id: scope.workspaceId }, data: { hashKey: scope.workspaceId } })
    await changeSettings(scope, { ...laws, ...NIGHTS, ...CADENCE, decayClock }, now)
  }
}

function messagesOf({ question, reply, at }: Exchange): object[] {
  const created_at = at.toISOString()
  return [
    { role: 'user', content: question, created_at },
    { role: 'assistant', content: reply, created_at },
  ]
}

/** Stores exchanges as the route for live messages does. Like most senders, it sends each conversation whole. */
export async function deliver({ cast }: Script, news: Exchange[], traffic: Exchange[], now: Date): Promise<void> {
  const clockOf = ({ agent }: Exchange): Character['decayClock'] =>
    cast.find(({ name }) => name === agent)?.decayClock ?? 'active'

  for (const [decayClock, exchanges] of groupBy(news, clockOf)) {
    const scope = scopeOf(decayClock)
    const settings = await readSettings(scope)
    const conversations = exchanges.map(({ agent, conversation, at }) => {
      const soFar = traffic.filter(
        (each) => each.conversation === conversation && each.agent === agent && each.at <= at,
      )
      return readNative({ id: conversation, agent, messages: soFar.flatMap(messagesOf) }, settings)
    })
    await recordConversations(scope, conversations, { ended: false, now })
  }
}
