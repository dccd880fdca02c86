import { Command } from 'commander'
import { commandScope } from '@/lib/access/workspaces'
import type { Scope } from '@/lib/common/scope'
import { summariseAgent } from '@/lib/consolidation/agent-summary'
import { listEntries } from '@/lib/consolidation/entry-views'
import { type Agent, agentsOf, findAgent } from '@/lib/conversations/agents'
import { isAnyWorkerAlive } from '@/lib/pipeline/heartbeat'
import { catchUp } from '@/lib/pipeline/tend'
import { dataOption, withDatabase } from '../database'
import { type AgentReport, reportText } from '../output/report-text'
import { workspaceOption } from '../workspace-option'

interface Flags {
  agent?: string
  json?: boolean
  workspace?: string
  data?: string
}

async function reportOn(scope: Scope, agent: Agent, now: Date): Promise<AgentReport> {
  // Someone who never runs the server still gets the passes that have come due.
  if (!(await isAnyWorkerAlive())) await catchUp(scope, agent, now)
  const { items: entries } = await listEntries(scope, agent, { limit: Number.POSITIVE_INFINITY })
  return { ...(await summariseAgent(scope, agent, now)), entries }
}

async function gatherReports({ agent: name, workspace }: Flags): Promise<AgentReport[]> {
  const now = new Date()
  const scope = await commandScope(workspace, now)
  const agents = name === undefined ? await agentsOf(scope) : [await findAgent(scope, name)]
  const reports: AgentReport[] = []
  for (const agent of agents) reports.push(await reportOn(scope, agent, now))
  return reports
}

export const reportCommand: Command = new Command('report')
  .description('print the self-model, with rates and one quote each')
  .option('--agent <name>', 'only this agent')
  .option('--json', 'print JSON')
  .addOption(workspaceOption)
  .addOption(dataOption)
  .action(async ({ json, data, ...flags }: Flags) => {
    const reports = await withDatabase(data, () => gatherReports(flags))
    if (json) console.log(JSON.stringify({ agents: reports }, null, 2))
    else if (reports.length === 0) console.log('Nothing has been observed yet. Start with `ethogram import FILE`.')
    else console.log(reports.map(reportText).join('\n\n\n'))
  })
