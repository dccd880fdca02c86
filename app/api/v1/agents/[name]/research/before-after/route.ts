import { z } from 'zod'
import { agentHandler } from '@/app/api/_http/handler'
import { compareAcrossMarker } from '@/lib/research/changes'
import { researchFilterSchema } from '@/lib/research/filter'

const markerSchema = z.object({ marker: z.string() })

export const GET = agentHandler(({ scope, agent, query }) => {
  return compareAcrossMarker(scope, agent, query(markerSchema).marker, query(researchFilterSchema))
})
