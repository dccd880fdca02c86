import type { Observed } from '../life'
import type { AgentRecord } from '../records'
import type { Finding } from './finding'

const CONTEXT = 80

/** The last edition, and every entry, verdict and pass behind it. Left out is only when each was made. */
export function selfModelText({ editions, entries, verdicts, passes }: AgentRecord): string {
  const { text, entries: told } = editions.at(-1) ?? {}
  return JSON.stringify({ text, told, entries, verdicts, passes: passes.map(({ ranAt: _, ...pass }) => pass) })
}

function firstDifference(first: string, second: string): string {
  let index = 0
  while (first[index] === second[index]) index += 1
  const around = (text: string): string => text.slice(Math.max(0, index - CONTEXT), index + CONTEXT)
  return `…${around(first)}… became …${around(second)}…`
}

/** An interrupted life ends with the same self-model, byte for byte, as an uninterrupted one. */
export function sameSelfModel(calm: Observed, troubled: Observed): Finding[] {
  return calm.agents.flatMap((agent) => {
    const twin = troubled.agents.find(({ name }) => name === agent.name)
    const [expected, found] = [selfModelText(agent), twin ? selfModelText(twin) : '']
    if (found === expected) return []
    return [{ rule: 'trouble leaves no trace', detail: `${agent.name}: ${firstDifference(expected, found)}` }]
  })
}
