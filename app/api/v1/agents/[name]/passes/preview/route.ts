import { agentRoute } from '@/app/api/_http/define'
import { previewPasses } from '@/lib/consolidation/pass-views'

export const GET = agentRoute({ summary: 'Preview tonight’s pass' }, ({ scope, agent, now }) =>
  previewPasses(scope, agent, now),
)
