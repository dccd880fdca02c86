import { z } from 'zod'
import { ANSWERS } from '@/app/api/_http/answers'
import { bodyBytes } from '@/app/api/_http/body'
import { itemRoute } from '@/app/api/_http/define'
import { addFile, filenameSchema } from '@/lib/pipeline/start-import'

const querySchema = z.object({ filename: filenameSchema })

export const POST = itemRoute(
  {
    summary: 'Add a file to a draft import',
    query: querySchema,
    status: 201,
    takes: ['application/octet-stream'],
    answer: ANSWERS.created,
  },
  async ({ request, scope, id, query }) => {
    await addFile(scope, id, query.filename, bodyBytes(request))
    return { id }
  },
)
