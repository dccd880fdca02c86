import { setTimeout as sleep } from 'node:timers/promises'
import { seededDice } from '@/lib/sample/dice'
import { scriptedUpstream } from '@/test/scripted-upstream'
import type { Options, Scenario } from '../figure'
import { AGENT, exchangeOf } from '../history'
import { median, repeated, until } from '../measure'
import { countConversations, fetchOk, withProduct } from '../stage'

const MESSAGES_PER_CALL = 500
/** Lets what a proxy does after one call end before the next. */
const PAUSE_MS = 50

const callsIn = ({ messages }: Options): number => Math.ceil(messages / MESSAGES_PER_CALL)

/** The median time from sending a streamed call to the first byte of its body. As many calls go before, to warm up. */
async function firstByteMs(baseUrl: string, options: Options): Promise<number> {
  const dice = seededDice(options.seed)
  const headers = { 'content-type': 'application/json', authorization: 'Bearer sk-bench' }
  const times = await repeated(2 * callsIn(options), async () => {
    const body = JSON.stringify({
      model: 'ferry-1',
      stream: true,
      messages: [{ role: 'user', content: exchangeOf(dice, 0)[1] }],
    })
    await sleep(PAUSE_MS)
    const began = performance.now()
    const reader = (await fetchOk(`${baseUrl}/chat/completions`, { method: 'POST', headers, body })).body?.getReader()
    if (!reader || (await reader.read()).done) throw new Error(`${baseUrl} answered with nothing.`)
    const time = performance.now() - began
    while (!(await reader.read()).done);
    return time
  })
  return median(times.slice(callsIn(options)))
}

export const proxy: Scenario = async (database, options) => {
  const upstream = await scriptedUpstream(options.litellm ? options.upstreamPort : 0)
  try {
    const direct = await firstByteMs(upstream.url, options)
    const through = await withProduct(
      database,
      async (stage) => {
        const time = await firstByteMs(`${stage.url}/proxy/${AGENT}/v1`, options)
        await until(async () => (await countConversations(stage, AGENT)) === 2 * callsIn(options))
        return time
      },
      { ETHOGRAM_UPSTREAM_URL: upstream.url },
    )
    const figure = { name: 'Added by the proxy before the first byte', unit: 'ms', value: through - direct }
    if (!options.litellm) return [figure]
    const against = (await firstByteMs(`${options.litellm}/v1`, options)) - direct
    return [{ ...figure, name: `${figure.name}, against LiteLLM`, against, target: { atMost: 1 / 3 } }]
  } finally {
    upstream.close()
  }
}
