import { route } from '@/app/api/_http/define'
import { METRICS_TYPE, readMetrics } from '@/lib/pipeline/health/metrics'

export const GET = route(
  { summary: 'Metrics for Prometheus', needs: 'instance', gives: ['text/plain'] },
  async ({ scope, now }) => {
    const headers = { 'content-type': METRICS_TYPE, 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' }
    return new Response(await readMetrics(scope, now), { headers })
  },
)
