import { route } from '@/app/api/_http/define'
import type { Route } from '@/app/api/_http/operation'
import { setMuted } from '@/lib/pipeline/change-patterns'

function muting(muted: boolean): Route {
  return route({ summary: muted ? 'Mute a pattern' : 'Unmute a pattern' }, async ({ scope, now, params: { key } }) => {
    const pattern = String(key)
    await setMuted(scope, pattern, muted, now)
    return { pattern, muted }
  })
}

export const PUT = muting(true)

export const DELETE = muting(false)
