// A workspace whose model observer talks to a scripted server.
import { onTestFinished } from 'vitest'
import type { ModelLimits } from '@/lib/client/views/models'
import { agentsOf } from '@/lib/conversations/agents'
import { changeConnection } from '@/lib/models/connection-store'
import { estimateHistory, requestHistory } from '@/lib/pipeline/model-history'
import { tendModel } from '@/lib/pipeline/tend-model'
import { type Answers, answering, asksForNotes } from './observer-script'
import { ScriptedModel } from './scripted-model'
import { conversation, exchange } from './talk'
import { TestWorkspace } from './workspace'

export const NOW = '2026-05-10T12:00:00Z'

export async function observedByModel(limits: Partial<ModelLimits> = {}) {
  const server = await ScriptedModel.start(answering({}))
  onTestFinished(() => server.close())
  const workspace = await TestWorkspace.create(NOW)
  const { scope } = workspace
  await changeConnection(scope, { server: server.connection, limits: { substanceWords: 15, ...limits } })

  /** Does all that both observers have due. */
  async function settle() {
    await workspace.jumpTo(workspace.now)
    for (const { id } of await agentsOf(scope)) await tendModel(scope, id, () => workspace.now)
    await workspace.jumpTo(workspace.now)
  }

  async function wait(seconds: number) {
    workspace.now = new Date(workspace.now.getTime() + seconds * 1000)
    await settle()
  }

  /** Posts a finished conversation a minute later, or one reply, and has the model answer so. */
  async function hear(said: string | object, answers: Answers = {}) {
    workspace.now = new Date(workspace.now.getTime() + 60_000)
    server.script = answering(answers)
    const posted = await workspace.post(typeof said === 'string' ? conversation(exchange(said)) : said, { ended: true })
    await settle()
    return posted
  }

  async function askForHistory(choice = {}) {
    const agent = await workspace.agent()
    const { tokens } = await estimateHistory(scope, agent, choice)
    return requestHistory(scope, agent, { ...choice, tokens }, workspace.now)
  }

  const byModel = ({ observer }) => observer === 'model'
  return {
    server,
    workspace,
    scope,
    settle,
    wait,
    hear,
    askForHistory,
    cycles: async () => (await workspace.cycles()).filter(byModel),
    notes: async () => (await workspace.notes()).filter(byModel),
    notePrompts: () => server.requests.filter(asksForNotes).map(({ prompt }) => prompt),
  }
}
