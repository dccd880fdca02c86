import type { NewPart } from '@/lib/conversations/incoming'
import { type Fields, isFields } from '../../fields'
import { userBody } from '../../injected-text'
import { replyParts } from '../../inline-reasoning'
import { asContext, type Body, partIfAny } from '../../parts'
import { firstText, listOf, structureOf } from '../values'
import { callPart, partsOf, resultPart, unlessWithheld } from './parts'

/** What one span says was sent to a model or a tool, and what came back. */
export interface Exchange {
  input: Body[]
  output: Body[]
}

const SPEAKERS = new Map<string, Body['from']>([
  ...['user', 'human'].map((role) => [role, 'person'] as const),
  ...['assistant', 'ai', 'model', 'agent'].map((role) => [role, 'agent'] as const),
  ...['tool', 'function'].map((role) => [role, 'tool'] as const),
])

const isResult = ({ kind }: NewPart): boolean => kind === 'tool_result'

function joinTexts(parts: readonly NewPart[]): NewPart[] {
  const joined: NewPart[] = []
  for (const each of parts) {
    const last = joined.at(-1)
    if (last?.kind === 'text' && each.kind === 'text') last.text += each.text
    else joined.push({ ...each })
  }
  return joined.flatMap((each) => (each.kind === 'text' ? replyParts(each.text.trim()) : [each]))
}

/**
 * A reply comes back as history in other pieces: its texts joined, its calls apart, its reasoning gone. So each text,
 * call and result is a message of its own, and reasoning goes with what follows it.
 */
function agentBodies(parts: readonly NewPart[]): Body[] {
  const bodies: Body[] = []
  let reasoning: NewPart[] = []
  for (const each of joinTexts(parts)) {
    if (each.kind === 'reasoning') reasoning.push(each)
    else if (isResult(each)) bodies.push({ from: 'tool', parts: [each] })
    else {
      bodies.push({ from: 'agent', parts: [...reasoning, each] })
      reasoning = []
    }
  }
  return reasoning.length > 0 ? [...bodies, { from: 'agent', parts: reasoning }] : bodies
}

function bodiesFrom(from: Body['from'], message: Fields): Body[] {
  const parts = partsOf(message.parts ?? message.content)
  const results = parts.filter(isResult).map((result): Body => ({ from: 'tool', parts: [result] }))
  const rest = parts.filter((each) => !isResult(each))
  switch (from) {
    case 'agent': {
      const reasoning = firstText(unlessWithheld(message.reasoning_content), message.reasoning)
      const calls = [...listOf(structureOf(message.tool_calls)), message.function_call].filter(isFields)
      const refusal = partsOf(message.refusal)
      return agentBodies([...partIfAny('reasoning', reasoning), ...parts, ...refusal, ...calls.map(callPart)])
    }
    case 'tool': {
      const content = message.parts ? rest.map(({ text }) => text).join('\n') : message.content
      return results.length > 0 ? results : [{ from, parts: [resultPart({ ...message, content })] }]
    }
    case 'person':
      return [...results, userBody(rest)]
    default:
      return [asContext(rest)]
  }
}

/** One message of any convention. Words under an unknown role are nobody's, and are kept as context. */
export function bodiesOf(message: unknown, defaultRole?: string): Body[] {
  const fields = isFields(message) ? message : { content: message }
  // The Responses API lists calls and results beside messages, with no role.
  if (fields.type === 'function_call' || fields.type === 'function_call_output') return agentBodies(partsOf([fields]))
  const role = firstText(unlessWithheld(fields.role), defaultRole)?.toLowerCase() ?? ''
  return bodiesFrom(SPEAKERS.get(role) ?? 'system', fields).filter(({ parts }) => parts.length > 0)
}

export function bodiesOfAll(messages: unknown): Body[] {
  return (Array.isArray(messages) ? messages : [messages]).flatMap((message) => bodiesOf(message, roleIfBare(message)))
}

/** A prompt for a completion model has no role. */
function roleIfBare(message: unknown): string | undefined {
  return typeof message === 'string' ? 'user' : undefined
}

/** Several output messages are alternative choices, unless they are the steps of one reply. */
export function replyOf(messages: unknown, { areSteps = false } = {}): Body[] {
  const all = (Array.isArray(messages) ? messages : [messages]).map((message) => bodiesOf(message, 'assistant'))
  const isSpeech = (bodies: Body[]) => bodies.some(({ parts }) => parts.some(({ kind }) => kind === 'text'))
  const hasResults = all.flat().some(({ from }) => from === 'tool')
  const areChoices = !areSteps && !hasResults && all.filter(isSpeech).length > 1
  return areChoices ? (all[0] as Body[]) : all.flat()
}
