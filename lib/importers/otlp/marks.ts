import type { NewPart } from '@/lib/conversations/incoming'
import type { Body } from '../parts'

/** Some providers number their calls afresh in each reply, as `call_0`. */
const SHORTEST_UNIQUE_ID = 12
/** A shorter reply, such as "Done.", may well be given twice. */
const SHORTEST_TELLING_REPLY = 80
/** How many replies back a call's history is searched for one that was filed. */
const REPLIES_SEARCHED = 20

export function isUniqueCallId(callId: string | null | undefined): callId is string {
  return (callId?.length ?? 0) >= SHORTEST_UNIQUE_ID
}

/** Arguments are often written out anew when a call comes back as history. */
function partWording({ kind, text, name, callId }: NewPart): string {
  if (kind === 'reasoning') return ''
  if (isUniqueCallId(callId)) return `${kind} ${callId}`
  return kind === 'tool_call' ? `${name} ${text.replace(/\s/g, '')}` : text
}

/** What stays the same of these messages when they are sent again. */
export function wordingOf(bodies: readonly Body[]): string {
  return JSON.stringify(bodies.map(({ parts }) => parts.map(partWording).join('')))
}

/** What an agent's message is recognised by when it comes back as history. */
export interface Mark {
  /** Its place in the list. */
  index: number
  /** With the agent's message and the person's before it. */
  exact: string
  /** By itself, if it is telling enough. That survives a prompt which was reworded, as when retrieved text is dropped. */
  loose: string | null
}

function isReply({ from, parts }: Body): boolean {
  return from === 'agent' && parts.some(({ kind }) => kind !== 'reasoning')
}

/** The marks of the agent's latest messages, the latest first. */
export function marksOf(bodies: readonly Body[]): Mark[] {
  const found: { index: number; reply: Body; before: Body[] }[] = []
  let person: Body[] = []
  for (const [index, body] of bodies.entries()) {
    if (body.from === 'person') person = [body]
    const previous = found.at(-1)?.reply
    if (isReply(body)) found.push({ index, reply: body, before: previous ? [previous, ...person] : person })
  }
  return found
    .slice(-REPLIES_SEARCHED)
    .reverse()
    .map(({ index, reply, before }) => {
      const alone = wordingOf([reply])
      const isTelling = alone.length >= SHORTEST_TELLING_REPLY || isUniqueCallId(reply.parts.at(-1)?.callId)
      return { index, exact: wordingOf([...before, reply]), loose: isTelling ? alone : null }
    })
}
