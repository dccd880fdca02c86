import { agentRoute } from '@/app/api/_http/define'
import { listPatterns } from '@/lib/pipeline/pattern-list'

export const GET = agentRoute({ summary: 'List the patterns that are looked for' }, ({ scope, agent }) =>
  listPatterns(scope, agent),
)
