import { route } from '@/app/api/_http/define'
import { readHealth } from '@/lib/pipeline/health/health'

export const GET = route(
  { summary: 'The backlog, passes, parked jobs and spend, and for its owner the instance’s life', needs: 'read' },
  ({ scope, now }) => readHealth(scope, now),
)
