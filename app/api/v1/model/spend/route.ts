import { handler } from '@/app/api/_http/handler'
import { readSpend } from '@/lib/models/budget'
import { readSettings } from '@/lib/settings/store'

export const GET = handler(async ({ scope, now }) => readSpend(scope, now, (await readSettings(scope)).timeZone))
