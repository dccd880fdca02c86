import { jsonBody } from '@/app/api/_http/body'
import { handler } from '@/app/api/_http/handler'
import { parse } from '@/lib/common/parse'
import { connectionChangeSchema } from '@/lib/models/connection'
import { changeConnection, viewConnection } from '@/lib/models/connection-store'

export const GET = handler(({ scope }) => viewConnection(scope))

export const PATCH = handler(async ({ request, scope }) => {
  return changeConnection(scope, parse(connectionChangeSchema, await jsonBody(request)))
})
