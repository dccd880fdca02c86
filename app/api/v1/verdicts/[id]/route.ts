import { deletionHandler } from '@/app/api/_http/deletion'

export const DELETE = deletionHandler('verdict')
