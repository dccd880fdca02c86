import { localScope } from '@/lib/access/workspaces'
import { findAgent } from '@/lib/conversations/agents'
import { loadTurns } from '@/lib/conversations/load'
import { db } from '@/lib/db/client'
import { topicWordsOf } from '@/lib/observer/probes/keywords'
import { runProbes } from '@/lib/observer/probes/search'
import { seededDice } from '@/lib/sample/dice'
import { readSettings } from '@/lib/settings/store'
import { AGENT } from './history'
import { repeated, timed } from './measure'
import { sentence } from './prose'
import { connectedTo, type Stage } from './stage'

const PROBES = 200

/** Each is for one to three topic words, from the latest turn, so that the whole history is searched. */
export function timeProbes({ databaseUrl }: Stage, seed: number): Promise<number[]> {
  return connectedTo(databaseUrl, async () => {
    const scope = await localScope(new Date())
    const agent = await findAgent(scope, AGENT)
    const { probeBreadth } = await readSettings(scope)
    const { id } = await db().conversation.findFirstOrThrow({ orderBy: { id: 'desc' } })
    const source = (await loadTurns(scope, [id])).get(id)?.at(-1)
    if (!source) throw new Error('There is no turn to probe from.')
    const dice = seededDice(seed)
    return repeated(PROBES, (round) => {
      const query = topicWordsOf(sentence(dice), 1 + (round % 3)).join(' ')
      return timed(() => runProbes(scope, agent, [{ query, source }], probeBreadth))
    })
  })
}
