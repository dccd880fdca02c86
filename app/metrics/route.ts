import { guarded } from '@/app/api/_http/handler'
import { described } from '@/app/api/_http/operation'
import { permitMetrics } from '@/lib/access/callers'
import { localUserIn } from '@/lib/access/workspaces'
import { DEFAULT_WORKSPACE_ID } from '@/lib/common/default-workspace'
import { METRICS_TYPE, readMetrics } from '@/lib/pipeline/health/metrics'

const HEADERS = { 'content-type': METRICS_TYPE, 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' }

export const GET = described(
  { summary: 'Metrics for Prometheus, which a metrics token may read too', needs: 'instance', gives: ['text/plain'] },
  guarded(async ({ headers }) => {
    const now = new Date()
    await permitMetrics(headers, now)
    return new Response(await readMetrics(localUserIn(DEFAULT_WORKSPACE_ID), now), { headers: HEADERS })
  }),
)
