import { Command } from 'commander'
import { commandScope } from '@/lib/access/workspaces'
import type { EditionView } from '@/lib/client/api'
import { EthogramError } from '@/lib/common/errors'
import type { Scope } from '@/lib/common/scope'
import { type Agent, agentsOf, findAgent } from '@/lib/conversations/agents'
import { isAnyWorkerAlive } from '@/lib/pipeline/heartbeat'
import { catchUp } from '@/lib/pipeline/tend'
import { editionFor } from '@/lib/self-model/edition-for'
import { dataOption, withDatabase } from '../database'
import { workspaceOption } from '../workspace-option'

interface Flags {
  agent?: string
  conversation?: string
  json?: boolean
  workspace?: string
  data?: string
}

async function onlyAgent(scope: Scope): Promise<Agent> {
  const [agent, ...others] = await agentsOf(scope)
  if (!agent) throw new EthogramError('not_found', 'Nothing has been observed yet. Start with `ethogram import FILE`.')
  if (others.length === 0) return agent
  const names = [agent, ...others].map(({ name }) => name).join(', ')
  throw new EthogramError('invalid', `Choose one of these with --agent: ${names}.`)
}

async function readEdition({ agent: name, conversation, workspace }: Flags): Promise<EditionView> {
  const now = new Date()
  const scope = await commandScope(workspace, now)
  const agent = name === undefined ? await onlyAgent(scope) : await findAgent(scope, name)
  if (!(await isAnyWorkerAlive())) await catchUp(scope, agent, now)
  return editionFor(scope, agent.id, conversation ?? null, now)
}

export const selfModelCommand: Command = new Command('self-model')
  .description('print the edition, for a prompt file; it is empty while nothing is believed')
  .option('--agent <name>', 'the agent, if there are several')
  .option('--conversation <id>', 'the conversation that it is for, so that hold-out tests apply')
  .option('--json', 'print JSON')
  .addOption(workspaceOption)
  .addOption(dataOption)
  .action(async (flags: Flags) => {
    const edition = await withDatabase(flags.data, () => readEdition(flags))
    if (flags.json) console.log(JSON.stringify(edition, null, 2))
    else if (edition.text !== '') console.log(edition.text)
  })
