import { agentRoute } from '@/app/api/_http/define'
import { sampleScript } from '@/lib/sample/add-sample'

export const GET = agentRoute({ summary: 'Make up a live conversation for a sample agent' }, ({ agent, now }) =>
  sampleScript(agent, now),
)
