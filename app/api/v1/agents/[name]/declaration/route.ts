import { agentRoute, route } from '@/app/api/_http/define'
import { declare } from '@/lib/pipeline/record-events'
import { declarationSchema, deleteDeclaration, readDeclaration } from '@/lib/recorder/declaration'

export const GET = agentRoute({ summary: 'Read what an agent declares itself to be' }, ({ scope, agent }) =>
  readDeclaration(scope, agent),
)

export const PUT = route(
  { summary: 'Declare an agent, which starts nothing', needs: 'record', body: declarationSchema },
  async ({ scope, params, body, now }) => declare(scope, params.name, await body(), now),
)

export const DELETE = agentRoute({ summary: 'Delete an agent’s declaration' }, async ({ scope, agent }) => {
  await deleteDeclaration(scope, agent)
  return readDeclaration(scope, agent)
})
