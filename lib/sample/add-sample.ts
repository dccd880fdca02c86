import { EthogramError } from '@/lib/common/errors'
import { permit, type Scope } from '@/lib/common/scope'
import { type Agent, agentsOf } from '@/lib/conversations/agents'
import type { Bytes } from '@/lib/importers/gzip'
import { readSettings } from '@/lib/settings/store'
import { sampleHistory } from './history'
import { type LiveScript, liveScript } from './live'
import { type SampleRuns, sampleRuns } from './runs'

const NAMES = ['Wren', 'Otto'] as const

/** Made-up conversations must never mix with those of a real agent that happens to have the name. */
function freeName(wanted: string, agents: Agent[]): string {
  return agents.some(({ name }) => name === wanted) ? freeName(`${wanted} (sample)`, agents) : wanted
}

export interface Sample {
  /** The conversations in the native format, to be imported like any other file. */
  file: Bytes
  /** They are the coding agent's. */
  runs: SampleRuns
}

export async function makeSample(scope: Scope, now: Date): Promise<Sample> {
  permit(scope, 'steward')
  const agents = await agentsOf(scope)
  if (agents.some(({ sample }) => sample)) throw new EthogramError('conflict', 'The sample is already here.')
  const { timeZone } = await readSettings(scope)
  const names: [string, string] = [freeName(NAMES[0], agents), freeName(NAMES[1], agents)]

  async function* lines(): Bytes {
    for (const each of sampleHistory({ names, now, timeZone })) yield Buffer.from(`${JSON.stringify(each)}\n`)
  }
  return { file: lines(), runs: sampleRuns(names[0], now) }
}

/** A new conversation for "Play live". */
export function sampleScript(agent: Agent, now: Date): LiveScript {
  if (!agent.sample) throw new EthogramError('conflict', `${agent.name} is a real agent, so nothing is made up for it.`)
  const character = agent.name.startsWith(NAMES[0]) ? 0 : 1
  return liveScript({ agent: agent.name, character, seed: now.getTime() % 2 ** 31 })
}
