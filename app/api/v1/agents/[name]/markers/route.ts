import { jsonBody } from '@/app/api/_http/body'
import { agentHandler } from '@/app/api/_http/handler'
import { json } from '@/app/api/_http/respond'
import { parse } from '@/lib/common/parse'
import { listMarkers, markerDraftSchema, placeMarker } from '@/lib/research/markers'

export const GET = agentHandler(async ({ scope, agent }) => ({ items: await listMarkers(scope, agent), next: null }))

export const POST = agentHandler(async ({ scope, agent, request, now }) => {
  return json(await placeMarker(scope, agent, parse(markerDraftSchema, await jsonBody(request)), now), 201)
})
