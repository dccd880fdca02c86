import { type Handler, handler } from '@/app/api/_http/handler'
import { setMuted } from '@/lib/pipeline/change-patterns'

function muting(muted: boolean): Handler {
  return handler(async ({ scope, now }, { key }) => {
    const pattern = String(key)
    await setMuted(scope, pattern, muted, now)
    return { pattern, muted }
  })
}

export const PUT = muting(true)

export const DELETE = muting(false)
