import { route } from '@/app/api/_http/define'
import { previewExpiry, previewSettings } from '@/lib/pipeline/change-settings'
import { settingsChangeSchema } from '@/lib/settings/schema'

export const POST = route(
  { summary: 'Preview what a change of settings does to the entries and to old text', body: settingsChangeSchema },
  async ({ body, scope, now }) => {
    const change = await body()
    return { changes: await previewSettings(scope, change, now), expiring: await previewExpiry(scope, change, now) }
  },
)
