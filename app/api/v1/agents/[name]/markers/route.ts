import { agentRoute } from '@/app/api/_http/define'
import { listMarkers, markerDraftSchema, placeMarker } from '@/lib/research/markers'

export const GET = agentRoute({ summary: 'List markers', needs: 'read-figures' }, async ({ scope, agent }) => ({
  items: await listMarkers(scope, agent),
  next: null,
}))

export const POST = agentRoute(
  { summary: 'Place a marker', body: markerDraftSchema, status: 201 },
  async ({ scope, agent, body, now }) => {
    return placeMarker(scope, agent, await body(), now)
  },
)
