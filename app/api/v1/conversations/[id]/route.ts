import { deletionHandler } from '@/app/api/_http/deletion'
import { itemHandler } from '@/app/api/_http/handler'
import { readTranscript } from '@/lib/conversations/views'

export const GET = itemHandler(({ scope, id }) => readTranscript(scope, id))

export const DELETE = deletionHandler('conversation')
