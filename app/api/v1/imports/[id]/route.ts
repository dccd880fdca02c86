import { ANSWERS } from '@/app/api/_http/answers'
import { itemRoute } from '@/app/api/_http/define'
import { deletionRoute } from '@/app/api/_http/deletion'
import { readImport } from '@/lib/importers/import-views'

export const GET = itemRoute({ summary: 'Read an import’s progress', answer: ANSWERS.import }, ({ scope, id }) =>
  readImport(scope, id),
)

export const DELETE = deletionRoute('import')
