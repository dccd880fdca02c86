import { ANSWERS } from '@/app/api/_http/answers'
import { itemRoute } from '@/app/api/_http/define'
import { readImport } from '@/lib/importers/import-views'
import { cancelImport } from '@/lib/pipeline/cancel-import'

export const POST = itemRoute({ summary: 'Cancel an import', answer: ANSWERS.import }, async ({ scope, id, now }) => {
  await cancelImport(scope, id, now)
  return readImport(scope, id)
})
