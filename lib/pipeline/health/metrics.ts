import { Counter, collectDefaultMetrics, Gauge, Registry } from 'prom-client'
import { countFailure } from '@/lib/common/failures'
import { outageOf } from '@/lib/common/outage'
import { perProcess } from '@/lib/common/per-process'
import { permit, type Scope } from '@/lib/common/scope'
import { readSurvey } from './health'
import { type Metrics, ofInstance, ofWorkspace, type Sample } from './samples'

export const METRICS_TYPE: string = Registry.PROMETHEUS_CONTENT_TYPE

function register(registry: Registry, metrics: Metrics, common: Record<string, string> = {}): void {
  for (const [shortName, [help, ...samples]] of Object.entries(metrics)) {
    const name = `ethogram_${shortName}`
    for (const [value, own] of samples) {
      const labels = { ...common, ...own }
      const settings = { name, help, labelNames: Object.keys(labels), registers: [registry] }
      const known = registry.getSingleMetric(name) as Counter | Gauge | undefined
      const metric = known ?? (name.endsWith('_total') ? new Counter(settings) : new Gauge(settings))
      metric.inc(labels, value)
    }
  }
}

function processRegistry(): Registry {
  return perProcess('metrics', () => {
    const registry = new Registry()
    collectDefaultMetrics({ register: registry })
    return registry
  })
}

async function registerStore(registry: Registry, scope: Scope, now: Date): Promise<void> {
  const { instance, workspaces, findings } = await readSurvey(scope, now)
  const found = (level: string): Sample => [findings.filter((each) => each.level === level).length, { level }]
  register(registry, ofInstance(instance))
  register(registry, { findings: ['What `ethogram doctor` would report.', found('problem'), found('warning')] })
  for (const workspace of workspaces) register(registry, ofWorkspace(workspace), { workspace: workspace.id })
}

/** Read from the database at each scrape, so that they cover every process and outlast restarts. */
export async function readMetrics(scope: Scope, now: Date): Promise<string> {
  permit(scope, 'instance')
  const registry = new Registry()
  let up = 1
  try {
    await registerStore(registry, scope, now)
  } catch (error) {
    if (!outageOf(error)) throw error
    countFailure('request', error)
    up = 0
  }
  register(registry, { database_up: ['Whether the database answered.', [up]] })
  return Registry.merge([registry, processRegistry()]).metrics()
}
