import { route } from '@/app/api/_http/define'
import { previewSettings } from '@/lib/pipeline/change-settings'
import { settingsChangeSchema } from '@/lib/settings/schema'

export const POST = route(
  { summary: 'Preview what a change of settings does to the entries', body: settingsChangeSchema },
  async ({ body, scope, now }) => {
    return { changes: await previewSettings(scope, await body(), now) }
  },
)
