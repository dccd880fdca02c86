import { ANSWERS } from '@/app/api/_http/answers'
import { route } from '@/app/api/_http/define'
import { previewCuration } from '@/lib/pipeline/curate'
import { selectionSchema } from '@/lib/stewardship/delete'

export const POST = route(
  { summary: 'Preview a deletion', body: selectionSchema, answer: ANSWERS.receipt },
  async ({ body, scope, now }) => {
    return previewCuration(scope, (await body()).items, now)
  },
)
