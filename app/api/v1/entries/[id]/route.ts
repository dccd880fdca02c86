import { itemRoute } from '@/app/api/_http/define'
import { deletionRoute } from '@/app/api/_http/deletion'
import { readEntry } from '@/lib/consolidation/entry-views'

export const GET = itemRoute({ summary: 'Read an entry, with its verdicts', needs: 'read-figures' }, ({ scope, id }) =>
  readEntry(scope, id),
)

export const DELETE = deletionRoute('entry')
