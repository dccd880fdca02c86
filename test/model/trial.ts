// Runs chat and the model observer against whatever model a workspace is connected to, and counts what came of it.
import type { CycleView } from '@/lib/client/api'
import type { ChatEvent } from '@/lib/client/views/chat'
import type { ModelCall } from '@/lib/client/views/model-observer'
import { changeConnection } from '@/lib/models/connection-store'
import { readExchange } from '@/lib/observer/model/exchange-store'
import { beginChat } from '@/lib/pipeline/chat'
import { tendModel } from '@/lib/pipeline/tend-model'
import { conversation } from '../talk'
import type { TestWorkspace } from '../workspace'
import type { Case } from './cases'

export interface Window {
  shows: string | undefined
  cycle: CycleView
  calls: ModelCall[]
}

export interface Trial {
  chats: ChatEvent[][]
  windows: Window[]
}

export interface Plan {
  messages: string[]
  cases: Case[]
  /** Told of each step, since a real model can take minutes over one. */
  onProgress?: (line: string, soFar: Trial) => void
}

async function chat({ scope, now }: TestWorkspace, message: string): Promise<ChatEvent[]> {
  const events: ChatEvent[] = []
  const begun = await beginChat(scope, 'speaker', { message }, () => now)
  await begun.run((event) => events.push(event), new AbortController().signal)
  return events
}

/** The clock moves by a second for each case, so no failed window comes up for its retry. */
async function observe(workspace: TestWorkspace, { person, reply, core, shows }: Case): Promise<Window> {
  const { scope } = workspace
  workspace.now = new Date(workspace.now.getTime() + 1000)
  const messages = [
    { role: 'user', content: person },
    { role: 'assistant', content: reply, cores: core ? [{ name: 'critic', content: core }] : [] },
  ]
  const { id } = await workspace.post(conversation(messages), { ended: true })
  await tendModel(scope, (await workspace.agent()).id, () => workspace.now)

  const cycle = (await workspace.cycles()).find((each) => each.observer === 'model' && each.conversationId === id)
  if (!cycle) throw new Error('The model observer did not look at a finished conversation.')
  return { shows, cycle, calls: cycle.exchange ? (await readExchange(scope, cycle.id)).calls : [] }
}

export async function runTrial(workspace: TestWorkspace, { messages, cases, onProgress }: Plan): Promise<Trial> {
  await changeConnection(workspace.scope, { limits: { substanceWords: 1, timeoutSeconds: 300 } })
  const trial: Trial = { chats: [], windows: [] }
  for (const each of cases) {
    const window = await observe(workspace, each)
    trial.windows.push(window)
    onProgress?.(
      `Window ${trial.windows.length} of ${cases.length}: ${window.cycle.cause ?? window.cycle.outcome}`,
      trial,
    )
  }
  for (const message of messages) {
    const events = await chat(workspace, message)
    trial.chats.push(events)
    onProgress?.(`Chat ${trial.chats.length} of ${messages.length}: ${events.at(-1)?.type}`, trial)
  }
  return trial
}
