import type { Turn } from '@/lib/conversations/turn'
import { checkClaim } from '@/lib/evidence/check'
import { readNative } from '@/lib/importers/native'
import { readReply } from '@/lib/observer/built-in'
import { CATALOGUE } from '@/lib/observer/catalogue'
import type { SampleMessage } from '../conversation'

export interface ReadReply {
  agent: string
  opportunities: string[]
  /** Those that the evidence rules accept, in alphabetical order. */
  hits: string[]
}

function turnsOf(agent: string, messages: SampleMessage[]): Turn[] {
  const turns: Turn[] = []
  for (const { from, name, parts } of readNative({ agent, messages }, { timeZone: 'UTC' }).messages) {
    const speakerKind = from === 'tool' ? 'agent' : from
    const agentId = speakerKind === 'agent' ? (name ?? agent) : null
    let turn = turns.at(-1)
    if (turn?.agentId !== agentId) {
      turn = { id: String(turns.length), speakerKind, agentId, parts: [] }
      turns.push(turn)
    }
    for (const part of parts) turn.parts.push({ ...part, id: `${turn.id}-${turn.parts.length}` })
  }
  return turns
}

/** What the built-in observer makes of each reply in a conversation, with no database. */
export function readBack(agent: string, messages: SampleMessage[]): ReadReply[] {
  const turns = turnsOf(agent, messages)
  return turns.flatMap((reply, index) => {
    if (reply.agentId === null) return []
    const earlier = turns.slice(0, index)
    const { opportunities, claims } = readReply(reply, earlier, CATALOGUE)
    const found = CATALOGUE.filter((pattern) =>
      claims.some((claim) => claim.pattern === pattern.key && checkClaim(claim, { pattern, reply, earlier }).accepted),
    )
    return { agent: reply.agentId, opportunities, hits: found.map(({ key }) => key).sort() }
  })
}
