import { z } from 'zod'
import { agentRoute } from '@/app/api/_http/define'
import { compareAcrossMarker } from '@/lib/research/changes'
import { researchFilterSchema } from '@/lib/research/filter'

const markerSchema = z.object({ marker: z.string() })

export const GET = agentRoute(
  {
    summary: 'Compare rates before and after a marker',
    needs: 'read-figures',
    query: researchFilterSchema.safeExtend(markerSchema.shape),
  },
  ({ scope, agent, query }) => {
    return compareAcrossMarker(scope, agent, query.marker, query)
  },
)
