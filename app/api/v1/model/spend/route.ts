import { route } from '@/app/api/_http/define'
import { readSpend } from '@/lib/models/budget'
import { readSettings } from '@/lib/settings/store'

export const GET = route({ summary: 'Read the tokens spent' }, async ({ scope, now }) =>
  readSpend(scope, now, (await readSettings(scope)).timeZone),
)
