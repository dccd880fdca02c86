import { z } from 'zod'
import { bodyBytes } from '@/app/api/_http/body'
import { itemHandler } from '@/app/api/_http/handler'
import { json } from '@/app/api/_http/respond'
import { addFile, filenameSchema } from '@/lib/pipeline/start-import'

const querySchema = z.object({ filename: filenameSchema })

export const POST = itemHandler(async ({ request, scope, id, query }) => {
  await addFile(scope, id, query(querySchema).filename, bodyBytes(request))
  return json({ id }, 201)
})
