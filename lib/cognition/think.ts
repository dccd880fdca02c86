import type { EditionEntry } from '@/lib/client/api'
import type { ChatEvent, Core, Ending, Growth } from '@/lib/client/views/chat'
import type { FailureCause } from '@/lib/client/views/models'
import type { Answer, Outcome } from '@/lib/models/call'
import type { Model } from '@/lib/models/model'
import { dialogueFor, type Utterance } from './dialogue'
import { type CoreOutput, corePrompt, entriesWithin, synthesisPrompt } from './prompts'
import { roomIn } from './room'

/** All that a prompt is made from. The edition's entries are the only part that comes from behind the wall. */
export interface Mind {
  agent: string
  cores: readonly Core[]
  entries: readonly EditionEntry[]
  history: readonly Utterance[]
}

export interface FailedCore {
  name: string
  cause: FailureCause
}

export interface Thought {
  text: string
  reasoning: string
  ending: Ending
  cores: CoreOutput[]
  failedCores: FailedCore[]
  /** The patterns of the entries that were in its prompts. */
  patterns: string[]
}

export type Tell = (event: ChatEvent) => void

/** Turns each longer copy of a text into what is new in it. */
function growing(onGrowth: (growth: Growth) => void): (soFar: string) => void {
  let told = ''
  return (soFar) => {
    const at = soFar.startsWith(told) ? told.length : 0
    told = soFar
    onGrowth({ at, text: soFar.slice(at) })
  }
}

function speechOf(
  outcome: Outcome<Answer>,
  shown: string,
): Pick<Thought, 'text' | 'reasoning' | 'ending'> | { cause: FailureCause } {
  if (outcome.ok) {
    const { text, reasoning, cutOff } = outcome.value
    return { text, reasoning, ending: cutOff ? 'cut-off' : 'finished' }
  }
  // What the person has already read was said, and belongs on the record.
  if (!shown.trim()) return { cause: outcome.cause }
  return { text: shown.trim(), reasoning: '', ending: outcome.cause === 'stopped' ? 'stopped' : 'broken' }
}

/** The cores answer side by side, and the synthesis composes the reply from those that did. */
export async function think(
  model: Model,
  mind: Mind,
  tell: Tell,
  signal: AbortSignal,
): Promise<Thought | { cause: FailureCause }> {
  const room = roomIn(model.contextTokens)
  const entries = entriesWithin(mind.entries, room.edition)
  const messages = dialogueFor(mind.agent, mind.history, room.conversation)

  async function consult(core: Core): Promise<CoreOutput | FailedCore> {
    const { name } = core
    const ask = { system: corePrompt(mind.agent, entries, core), messages, maxOutputTokens: room.core, signal }
    const outcome = await model.stream(
      ask,
      growing((growth) => tell({ type: 'core', name, ...growth })),
    )
    tell({ type: 'core-end', name, problem: outcome.ok ? null : outcome.message })
    return outcome.ok ? { name, text: outcome.value.text } : { name, cause: outcome.cause }
  }

  const consulted = await Promise.all(mind.cores.map(consult))
  const cores = consulted.filter((each) => 'text' in each)
  const failedCores = consulted.filter((each) => 'cause' in each)
  if (cores.length === 0) return { cause: failedCores[0]?.cause ?? 'empty' }

  let shown = ''
  const show = growing((growth) => tell({ type: 'text', ...growth }))
  const system = synthesisPrompt(mind.agent, entries, cores, room.notes)
  const outcome = await model.stream({ system, messages, maxOutputTokens: room.reply, signal }, (soFar) => {
    shown = soFar
    show(soFar)
  })
  const speech = speechOf(outcome, shown)
  return 'cause' in speech ? speech : { ...speech, cores, failedCores, patterns: entries.map(({ pattern }) => pattern) }
}
