import type { ConnectView } from '@/lib/client/views/connect'
import { may, type Scope } from '@/lib/common/scope'
import { briefedAgents, listUpstreams } from './proxy-settings'
import { listTraffic } from './traffic'

/** The launcher says how it was started. An MCP host has neither the user's PATH nor their working folder. */
function mcpCommand(): string[] {
  const { ETHOGRAM_COMMAND: script, ETHOGRAM_DATA: data } = process.env
  return [...(script ? [process.execPath, script] : ['ethogram']), 'mcp', ...(data ? ['--data', data] : [])]
}

export async function readConnect(scope: Scope): Promise<ConnectView> {
  return {
    upstreams: await listUpstreams(scope),
    briefed: (await briefedAgents(scope)).map(({ name }) => name),
    traffic: await listTraffic(scope),
    // The command holds the server's paths.
    mcpCommand: may(scope.actor, 'instance') ? mcpCommand() : ['ethogram', 'mcp'],
  }
}
