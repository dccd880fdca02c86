import type { Utterance } from '@/lib/cognition/dialogue'
import { type Tell, think } from '@/lib/cognition/think'
import { dayOf } from '@/lib/common/days'
import { EthogramError } from '@/lib/common/errors'
import type { Scope } from '@/lib/common/scope'
import { type Agent, agentsOf } from '@/lib/conversations/agents'
import { withWorkspaceLock } from '@/lib/db/locks'
import { FAILURE_MESSAGES } from '@/lib/models/failure'
import type { Model } from '@/lib/models/model'
import { openModel } from '@/lib/models/open'
import { editionFor } from '@/lib/self-model/edition-for'
import { readSettings } from '@/lib/settings/store'
import { type ChatTurn, loadChat, storeReply, textOf } from './chat-store'
import { readCores } from './core-store'

export interface Listener {
  tell: Tell
  signal: AbortSignal
  clock: () => Date
}

export async function chatModel(scope: Scope, now: Date): Promise<Model> {
  const model = await openModel(scope, 'chat', dayOf(now, (await readSettings(scope)).timeZone))
  if (model) return model
  const advice = 'Connect one under Settings, or set ETHOGRAM_MODEL_URL and ETHOGRAM_MODEL.'
  throw new EthogramError('conflict', `No model is connected. ${advice}`)
}

/** A message that was put again is heard once, and its superseded replies not at all. */
function historyOf(turns: readonly ChatTurn[]): Utterance[] {
  const isSuperseded = (turn: ChatTurn | undefined): boolean => turn?.chatReply?.superseded ?? false
  return turns
    .filter((turn, index) => !isSuperseded(turn.agent ? turn : turns[index + 1]))
    .map((turn) => ({ agent: turn.agent?.name ?? null, text: textOf(turn) }))
    .filter(({ text }) => text !== '')
}

/** One agent's reply to the conversation as it stands. No transaction is open while the model works. */
export async function reply(scope: Scope, id: string, agent: Agent, { tell, signal, clock }: Listener): Promise<void> {
  const model = await chatModel(scope, clock())
  const chat = await loadChat(scope, id)
  const { cores } = await readCores(scope, agent)
  const edition = await editionFor(scope, agent.id, chat.externalId, clock())

  tell({ type: 'begin', agent: agent.name, cores: cores.map(({ name }) => name) })
  const mind = { agent: agent.name, cores, entries: edition.entries, history: historyOf(chat.turns) }
  const thought = await think(model, mind, tell, signal)
  if ('cause' in thought) {
    tell({ type: 'failed', agent: agent.name, cause: thought.cause, message: FAILURE_MESSAGES[thought.cause] })
    return
  }

  const turnId = await withWorkspaceLock(scope, async () => {
    // Recording under its name would bring a deleted agent back.
    const [speaker] = await agentsOf(scope, [agent.id])
    if (!speaker) throw new EthogramError('deleted', 'The agent was deleted while it was replying.')
    return storeReply(scope, chat, { agent: speaker.name, model: model.name, editionId: edition.id, thought }, clock())
  })
  tell({ type: 'reply', agent: agent.name, turnId, text: thought.text, ending: thought.ending })
}
