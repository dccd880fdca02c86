import { Command } from 'commander'
import { localScope } from '@/lib/access/workspaces'
import type { Door } from '@/lib/cognition/mcp/server'
import { parse } from '@/lib/common/parse'
import { agentNameSchema } from '@/lib/conversations/agents'
import { doorFor } from '@/lib/pipeline/connect/door'
import { version } from '../../package.json'
import { dataOption, withDatabase } from '../database'

interface Flags {
  agent: string
  data?: string
}

/** A host keeps this process for hours. It opens the store for one call at a time, so that `ethogram start` is not locked out. */
function doorToStore({ agent, data }: Flags): Door {
  let last: Promise<unknown> = Promise.resolve()
  function inTurn<Result>(work: (door: Door) => Promise<Result>): Promise<Result> {
    const next = last.then(() => withDatabase(data, async () => work(doorFor(await localScope(new Date()), agent))))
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
  .addOption(dataOption)
  .action(async ({ agent, data }: Flags) => {
    const door = doorToStore({ agent: parse(agentNameSchema, agent), data })
    // Loaded here, so that the other commands start without the SDK.
    const { createMcpServer } = await import('@/lib/cognition/mcp/server')
    const { StdioServerTransport } = await import('@modelcontextprotocol/sdk/server/stdio.js')
    await createMcpServer(door, version).connect(new StdioServerTransport())
  })
