import { ANSWERS } from '@/app/api/_http/answers'
import { deletionRoute } from '@/app/api/_http/deletion'
import { itemRoute } from '@/app/api/_http/route'
import { readImport } from '@/lib/importers/import-views'

export const GET = itemRoute({ summary: 'Read an import’s progress', answer: ANSWERS.import }, ({ scope, id }) =>
  readImport(scope, id),
)

export const DELETE = deletionRoute('import')
