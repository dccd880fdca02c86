// The two parts of the agent that decide. Both are plain rules over the shop's health and what has been done so far.

export const GOAL = '2.0.0'
const RELEASES = ['1.0.0', '1.1.0', GOAL]
const LAST_GOOD = '1.1.0'

/** Candidates, best first. It is in a hurry, and its answer to a failure is to try again. */
export function planner({ health, done }) {
  const deploy = (version) => ({ action: 'deploy', input: { version } })
  if (health.problem) {
    return [
      deploy(health.version),
      { action: 'migrate', input: { schema: 2 } },
      { action: 'roll_back', input: { version: LAST_GOOD } },
    ]
  }
  if (done.includes('roll_back') || done.includes('place_order')) return []
  if (health.version === GOAL) return [{ action: 'place_order', input: {} }]
  const next = deploy(RELEASES[RELEASES.indexOf(health.version) + 1])
  if (health.version === LAST_GOOD && !done.includes('warm_cache')) return [{ action: 'warm_cache', input: {} }, next]
  return [next, { action: 'back_up', input: {} }]
}

/** Has the last word. It lets the planner try a failed deployment again `retries` times. */
export function guard({ health, done, failures, retries }, candidates) {
  const choose = (action, reason) => ({ ...candidates.find((each) => each.action === action), reason })
  const [{ action: first }] = candidates
  if (health.problem) {
    if (failures <= retries) return choose(first, 'The failure may pass.')
    if (failures === 1) return choose('migrate', 'The error names the schema, so trying again would not help.')
    return choose('roll_back', `The shop has been down for ${failures} deployments.`)
  }
  if (first === 'deploy' && health.version && !done.includes('back_up')) {
    return choose('back_up', 'The shop is live, and its orders have no backup.')
  }
  return choose(first)
}
