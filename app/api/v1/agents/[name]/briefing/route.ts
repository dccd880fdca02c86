import { agentHandler, type Handler } from '@/app/api/_http/handler'
import { setBriefed } from '@/lib/pipeline/connect/proxy-settings'
import { refreshRouting } from '@/lib/pipeline/connect/routing'

function settingTo(briefed: boolean): Handler {
  return agentHandler(async ({ scope, agent }) => {
    await setBriefed(scope, agent, briefed)
    await refreshRouting()
    return { briefed }
  })
}

export const PUT = settingTo(true)

export const DELETE = settingTo(false)
