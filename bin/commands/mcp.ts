import { Command } from 'commander'
import { commandScope } from '@/lib/access/workspaces'
import type { Door } from '@/lib/cognition/mcp/server'
import { parse } from '@/lib/common/parse'
import { agentNameSchema } from '@/lib/conversations/agents'
import { doorFor } from '@/lib/pipeline/connect/door'
import { version } from '../../package.json'
import { dataOption, withDatabase } from '../database'
import { workspaceOption } from '../workspace-option'

interface Flags {
  agent: string
  workspace?: string
  data?: string
}

/** A host keeps this process for hours. It opens the store for one call at a time, so that `ethogram start` is not locked out. */
function doorToStore({ agent, workspace, data }: Flags): Door {
  let last: Promise<unknown> = Promise.resolve()
  function inTurn<Result>(work: (door: Door) => Promise<Result>): Promise<Result> {
    const call = async (): Promise<Result> => work(doorFor(await commandScope(workspace, new Date()), agent))
    const next = last.then(() => withDatabase(data, call))
    last = next.catch(() => undefined)
    return next
  }
  return {
    edition: (conversation) => inTurn((door) => door.edition(conversation)),
    record: (conversation) => inTurn((door) => door.record(conversation)),
  }
}

export const mcpCommand: Command = new Command('mcp')
  .description('serve MCP on standard input and output, for an agent to read its edition and record conversations')
  .option('--agent <name>', 'the agent that is served', 'assistant')
  .addOption(workspaceOption)
  .addOption(dataOption)
  .action(async ({ agent, ...flags }: Flags) => {
    const door = doorToStore({ agent: parse(agentNameSchema, agent), ...flags })
    // Loaded here, so that the other commands start without the SDK.
    const { createMcpServer } = await import('@/lib/cognition/mcp/server')
    const { StdioServerTransport } = await import('@modelcontextprotocol/sdk/server/stdio.js')
    await createMcpServer(door, version).connect(new StdioServerTransport())
  })
