import { agentRoute } from '@/app/api/_http/define'
import { editionChange } from '@/lib/consolidation/edition-change'

export const GET = agentRoute({ summary: 'Read the edition beside the one before it' }, ({ scope, agent }) =>
  editionChange(scope, agent),
)
