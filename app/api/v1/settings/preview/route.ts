import { jsonBody } from '@/app/api/_http/body'
import { handler } from '@/app/api/_http/handler'
import { parse } from '@/lib/common/parse'
import { previewSettings } from '@/lib/pipeline/change-settings'
import { settingsChangeSchema } from '@/lib/settings/schema'

export const POST = handler(async ({ request, scope, now }) => {
  return { changes: await previewSettings(scope, parse(settingsChangeSchema, await jsonBody(request)), now) }
})
