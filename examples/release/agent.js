// An agent with no model, which takes a little shop from version 1.0.0 to 2.0.0. Run it with `npm run example`.
import { parseArgs } from 'node:util'
import { Recorder } from 'ethogram/client'
import { actionsOn } from './actions.js'
import { GOAL, guard, planner } from './producers.js'
import { Site } from './site.js'

const text = { type: 'string' }
const { values: flags } = parseArgs({
  options: { url: text, agent: text, run: text, folder: text, retries: text, off: { type: 'boolean' } },
})
const { url = 'http://127.0.0.1:4747', agent = 'releaser', run, folder } = flags
const retries = Number(flags.retries ?? 0)
if (!Number.isInteger(retries) || retries < 0) {
  console.error('Give --retries a whole number, such as 2.')
  process.exit(1)
}

const recorder = new Recorder({
  url,
  agent,
  run,
  folder,
  token: process.env.ETHOGRAM_TOKEN,
  enabled: !flags.off,
  onAction: ({ action, digest }) => console.log(`${digest.slice(0, 12)}  ${action}`),
})
const site = new Site()
const actions = actionsOn(site, recorder)
const progress = { done: [], failures: 0, retries }

/** Resolves to whether there was anything left to do. */
async function takeTurn(turn) {
  const health = await site.request('/health')
  const situation = { ...progress, health }
  const candidates = planner(situation)
  if (candidates.length === 0) return false
  const { action, input, reason } = guard(situation, candidates)

  turn.observed('probe', { up: health.status === 200, version: health.version }, health)
  turn.proposed('planner', candidates)
  turn.selected('guard', action, reason)
  try {
    await actions[action](input)
    progress.done.push(action)
  } catch (error) {
    progress.failures += 1
    recorder.body({ status: 'degraded', detail: error.message })
  }
  return true
}

try {
  recorder.declare({ implementation: 'release-agent', version: '1.0.0', purpose: 'Deploys new versions of a shop' })
  recorder.session({
    focus: `Releasing version ${GOAL} of the shop`,
    posture: retries > 0 ? 'persistent' : 'cautious',
    source: { name: 'release-agent', version: '1.0.0' },
  })
  recorder.body({ status: 'healthy', detail: 'The site’s folder is ready' })

  // The next action would change what the last one's look sees, so the agent waits for that.
  while (await recorder.turn(takeTurn)) await recorder.settled()

  // The shop decides how the run went, and not the agent's own account of it.
  const { status, version } = await site.request('/health')
  const outcome = status === 200 && version === GOAL ? 'success' : 'failure'
  const summary = `The goal was ${GOAL}, and the shop serves ${version}.`
  recorder.body({ status: status === 200 ? 'healthy' : 'down', detail: `/health answers ${status}` })
  recorder.scorecard({ outcome, summary }, 'acceptance-test')
  console.log(`${outcome}: ${summary}`)
} finally {
  await site.remove()
}

if (!flags.off) {
  const sent = await recorder.flush(3000)
  const page = `${url}/agents/${encodeURIComponent(agent)}/runs/${encodeURIComponent(recorder.run)}`
  console.log(
    sent ? `See ${page}` : 'The run is kept on this disk. The next run sends it, and so does `ethogram ship`.',
  )
}
