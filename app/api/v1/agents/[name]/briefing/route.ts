import { agentRoute } from '@/app/api/_http/define'
import type { Route } from '@/app/api/_http/operation'
import { setBriefed } from '@/lib/pipeline/connect/proxy-settings'
import { refreshRouting } from '@/lib/pipeline/connect/routing'

function settingTo(briefed: boolean): Route {
  const summary = `${briefed ? 'Start' : 'Stop'} adding the edition to calls through the proxy`
  return agentRoute({ summary }, async ({ scope, agent }) => {
    await setBriefed(scope, agent, briefed)
    await refreshRouting()
    return { briefed }
  })
}

export const PUT = settingTo(true)

export const DELETE = settingTo(false)
