import { agentHandler } from '@/app/api/_http/handler'
import { json } from '@/app/api/_http/respond'
import { readReobservation } from '@/lib/observer/observe-again'
import { observeHistoryAgain } from '@/lib/pipeline/change-patterns'

export const GET = agentHandler(({ scope, agent }) => readReobservation(scope, agent))

export const POST = agentHandler(async ({ scope, agent, now }) => {
  await observeHistoryAgain(scope, agent, now)
  return json(await readReobservation(scope, agent), 202)
})
