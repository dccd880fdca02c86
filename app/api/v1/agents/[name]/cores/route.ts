import { z } from 'zod'
import { agentRoute } from '@/app/api/_http/define'
import { coresSchema } from '@/lib/cognition/cores'
import { readCores, writeCores } from '@/lib/pipeline/core-store'

const changeSchema = z.object({ cores: coresSchema })

export const GET = agentRoute({ summary: 'Read an agent’s cores' }, ({ scope, agent }) => readCores(scope, agent))

export const PATCH = agentRoute(
  { summary: 'Replace an agent’s cores', body: changeSchema },
  async ({ body, scope, agent }) => {
    return writeCores(scope, agent, (await body()).cores)
  },
)

export const DELETE = agentRoute({ summary: 'Go back to the standard cores' }, ({ scope, agent }) =>
  writeCores(scope, agent, []),
)
