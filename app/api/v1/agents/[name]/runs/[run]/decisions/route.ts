import { z } from 'zod'
import { RUN_ANSWERS, runRoute } from '@/app/api/_http/runs'
import { pageSchema } from '@/lib/db/paging'
import { listChanges } from '@/lib/recorder/views'

const querySchema = pageSchema.extend({ producer: z.string().optional() })

export const GET = runRoute(
  { summary: 'List which producer changed which decision', query: querySchema, answer: RUN_ANSWERS.decisions },
  ({ run, query }) => listChanges(run, query, query.producer),
)
