import { jsonBody } from '@/app/api/_http/body'
import { handler } from '@/app/api/_http/handler'
import { parse } from '@/lib/common/parse'
import { changeSettings } from '@/lib/pipeline/change-settings'
import { settingsChangeSchema } from '@/lib/settings/schema'
import { readSettings } from '@/lib/settings/store'

export const GET = handler(({ scope }) => readSettings(scope))

export const PATCH = handler(async ({ request, scope, now }) => {
  return changeSettings(scope, parse(settingsChangeSchema, await jsonBody(request)), now)
})
