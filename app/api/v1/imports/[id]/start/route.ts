import { ANSWERS } from '@/app/api/_http/answers'
import { itemRoute } from '@/app/api/_http/define'
import { queueImport } from '@/lib/pipeline/start-import'

export const POST = itemRoute(
  { summary: 'Start a draft import', status: 202, answer: ANSWERS.created },
  async ({ scope, id, now }) => {
    await queueImport(scope, id, now)
    return { id }
  },
)
