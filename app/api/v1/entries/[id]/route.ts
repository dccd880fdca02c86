import { deletionHandler } from '@/app/api/_http/deletion'
import { itemHandler } from '@/app/api/_http/handler'
import { readEntry } from '@/lib/consolidation/entry-views'

export const GET = itemHandler(({ scope, id }) => readEntry(scope, id))

export const DELETE = deletionHandler('entry')
