import { deletionRoute } from '@/app/api/_http/deletion'

export const DELETE = deletionRoute('payload')
