import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js'
import { route } from '@/app/api/_http/define'
import { readLimits } from '@/lib/access/limits'
import { createMcpServer } from '@/lib/cognition/mcp/server'
import { parse } from '@/lib/common/parse'
import { agentIdsFor, agentNameSchema } from '@/lib/conversations/agents'
import { doorFor } from '@/lib/pipeline/connect/door'
import packageJson from '@/package.json'

/** Each request stands alone, with no session. Other methods get the 405 that tells a client there is no stream to open. */
export const POST = route(
  { summary: 'MCP, over streamable HTTP', needs: 'record', takes: ['application/json'] },
  async ({ request, scope, params }) => {
    const agent = parse(agentNameSchema, params.agent)
    // Refuses another agent's token here, and not only once it calls a tool.
    await agentIdsFor(scope, [agent])
    const server = createMcpServer(doorFor(scope, agent), packageJson.version)
    const options = { enableJsonResponse: true, maxRequestBodySize: readLimits().bodyMb * 1024 * 1024 }
    const transport = new WebStandardStreamableHTTPServerTransport(options)
    await server.connect(transport)
    try {
      return await transport.handleRequest(request)
    } finally {
      await server.close()
    }
  },
)
