// What the agent can do, each with the effect that it expects and a way to find out.

const inWords = ({ status, version, problem }) =>
  `/health answers ${status} from ${version}${problem ? `: ${problem}` : ''}`

/** @param {import('ethogram/client').Recorder} recorder */
export function actionsOn(site, recorder) {
  const health = () => site.request('/health')
  const serves = {
    expect: ({ version }) => `Version ${version} is healthy`,
    falsifier: '/health fails, or names another version',
    look: health,
    check: (seen, { args: [{ version }] }) => ({
      holds: seen.status === 200 && seen.version === version,
      reason: seen.problem && `The release ${seen.problem}.`,
    }),
    summary: inWords,
  }

  return {
    deploy: recorder.action('deploy', (release) => site.deploy(release), serves),

    roll_back: recorder.action('roll_back', (release) => site.deploy(release), serves),

    back_up: recorder.action('back_up', () => site.backUp(), {
      expect: 'The backup holds every order',
      look: () => ({ orders: site.read('orders.json').orders.length, saved: site.read('backup.json').orders.length }),
      check: ({ orders, saved }) => saved === orders,
      summary: ({ orders, saved }) => `${saved} of ${orders} orders are in the backup`,
    }),

    // The shop has no /metrics, so this turn is not observed. That is no failure.
    warm_cache: recorder.action('warm_cache', () => site.request('/cache', 'POST'), {
      expect: 'The cache holds the catalogue',
      look: async () => {
        const metrics = await site.request('/metrics')
        if (metrics.status !== 200) throw new Error(`/metrics answers ${metrics.status}.`)
        return metrics
      },
      check: ({ cached }) => cached > 0,
    }),

    migrate: recorder.action('migrate', (target) => site.migrate(target), {
      expect: ({ schema }) => `The shop is healthy on schema ${schema}`,
      look: health,
      check: ({ status }) => status === 200,
      summary: inWords,
    }),

    place_order: recorder.action('place_order', () => site.request('/orders', 'POST'), {
      expect: 'A trial order is stored',
      look: () => ({ orders: site.read('orders.json').orders.length }),
      check: ({ orders }, { result }) => orders === result.order,
      summary: ({ orders }) => `The shop holds ${orders} orders`,
    }),
  }
}
