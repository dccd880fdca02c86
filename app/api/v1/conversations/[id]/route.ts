import { ANSWERS } from '@/app/api/_http/answers'
import { itemRoute } from '@/app/api/_http/define'
import { deletionRoute } from '@/app/api/_http/deletion'
import { readTranscript } from '@/lib/conversations/views'

export const GET = itemRoute({ summary: 'Read a transcript', answer: ANSWERS.transcript }, ({ scope, id }) =>
  readTranscript(scope, id),
)

export const DELETE = deletionRoute('conversation')
