import { ANSWERS } from '@/app/api/_http/answers'
import { itemRoute } from '@/app/api/_http/define'
import { readImport } from '@/lib/importers/import-views'
import { answerImport, answersSchema } from '@/lib/pipeline/start-import'

export const POST = itemRoute(
  {
    summary: 'Settle what an import’s files leave ambiguous',
    body: answersSchema,
    status: 202,
    answer: ANSWERS.import,
  },
  async ({ body, scope, id, now }) => {
    await answerImport(scope, id, await body(), now)
    return readImport(scope, id)
  },
)
