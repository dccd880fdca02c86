import { route } from '@/app/api/_http/define'
import { changeSettings } from '@/lib/pipeline/change-settings'
import { settingsChangeSchema } from '@/lib/settings/schema'
import { readSettings } from '@/lib/settings/store'

export const GET = route({ summary: 'Read the settings', needs: 'read-figures' }, ({ scope }) => readSettings(scope))

export const PATCH = route(
  { summary: 'Change settings, and derive the entries again', body: settingsChangeSchema },
  async ({ body, scope, now }) => {
    return changeSettings(scope, await body(), now)
  },
)
