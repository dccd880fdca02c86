import { deletionHandler } from '@/app/api/_http/deletion'
import { itemHandler } from '@/app/api/_http/handler'
import { readImport } from '@/lib/importers/import-views'

export const GET = itemHandler(({ scope, id }) => readImport(scope, id))

export const DELETE = deletionHandler('import')
