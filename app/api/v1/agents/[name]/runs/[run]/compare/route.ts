import { z } from 'zod'
import { RUN_ANSWERS, runRoute } from '@/app/api/_http/runs'
import { compareRuns } from '@/lib/recorder/views'

const querySchema = z.object({ with: z.string().describe('The name of another run of this agent.') })

export const GET = runRoute(
  { summary: 'Compare two runs, and find their first divergence', query: querySchema, answer: RUN_ANSWERS.comparison },
  async ({ run, runNamed, query }) => compareRuns(run, await runNamed(query.with)),
)
