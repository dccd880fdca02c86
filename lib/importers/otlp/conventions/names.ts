import { storable } from '@/lib/common/text'
import { agentNameSchema } from '@/lib/conversations/agents'
import { type Fields, identifier, label } from '../../fields'
import { fieldsOf, firstText, structureOf } from '../values'
import { unlessWithheld } from './parts'

const LONGEST_AGENT_NAME = 100

/** Senders choose these keys themselves, under the prefixes that follow. */
const USUAL_KEYS = ['conversation', 'session', 'thread', 'chat'].flatMap((word) => [`${word}_id`, `${word}Id`])
const CHOSEN_KEYS = ['traceloop.association.properties', 'ai.telemetry.metadata'].flatMap((prefix) =>
  USUAL_KEYS.map((key) => `${prefix}.${key}`),
)
const CONVERSATION_KEYS = ['gen_ai.conversation.id', 'session.id', 'langfuse.session.id', ...CHOSEN_KEYS]
const MODEL_KEYS = [
  'gen_ai.response.model',
  'ai.response.model',
  'llm.model_name',
  'gen_ai.request.model',
  'ai.model.id',
]

function firstOf(attributes: Fields, keys: readonly string[]): string | null {
  return firstText(...keys.map((key) => unlessWithheld(attributes[key])))
}

export function conversationIdIn(attributes: Fields): string | null {
  // OpenInference keeps a framework's own metadata, such as LangGraph's thread, as JSON.
  const id = firstOf(attributes, CONVERSATION_KEYS) ?? firstOf(fieldsOf(structureOf(attributes.metadata)), USUAL_KEYS)
  return identifier.parse(id) ?? null
}

export function modelIn(attributes: Fields): string | null {
  return label.parse(firstOf(attributes, MODEL_KEYS)) ?? null
}

/** An exporter cannot be asked for a better name, so one that an agent may not have is mended. */
export function agentNameOf(value: unknown): string | null {
  const name = firstText(value)
    ?.replace(/\p{Cc}/gu, ' ')
    .trim()
  if (!name) return null
  return agentNameSchema.safeParse(storable(name.slice(0, LONGEST_AGENT_NAME))).data ?? null
}
