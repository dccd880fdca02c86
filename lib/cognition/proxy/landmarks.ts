// A landmark is a digest of a point in a conversation. A reply leaves some, and the request that goes on from it cites them.
import { createHash } from 'node:crypto'
import type { Asked } from './protocols/protocol'
import { textOf, type Utterance } from './utterance'

/** Shorter exchanges, such as thanks and its answer, recur in other conversations. */
const DISTINCTIVE_CHARACTERS = 200
const REPLIES_CITED = 20

const digest = (...fields: unknown[]): string => createHash('sha256').update(JSON.stringify(fields)).digest('base64url')

/** Clients drop reasoning and shorten old tool results when they send history again. */
function gistOf(utterance: Utterance): string {
  if (utterance.role === 'tool') return utterance.callId ?? ''
  if (utterance.role !== 'assistant') return textOf(utterance.blocks)
  return utterance.text + utterance.calls.map((call) => `${call.id} ${call.name} ${call.arguments}`).join('')
}

/** For each reply, oldest first: all the history up to it and, for clients that trim history, its exchange alone. */
function landmarksByReply(utterances: readonly Utterance[]): string[][] {
  const byReply: string[][] = []
  let history = ''
  let previous = ''
  for (const utterance of utterances.filter(({ role }) => role !== 'system')) {
    const gist = gistOf(utterance)
    history = digest(history, utterance.role, gist)
    const isDistinctive = previous.length + gist.length >= DISTINCTIVE_CHARACTERS
    if (utterance.role === 'assistant') byReply.push(isDistinctive ? [history, digest(previous, gist)] : [history])
    previous = gist
  }
  return byReply
}

export function landmarksLeft(utterances: readonly Utterance[], answerId: string | null): string[] {
  return [...(answerId ? [digest(answerId)] : []), ...(landmarksByReply(utterances).at(-1) ?? [])]
}

/** The surest first. None for a request that opens a conversation. */
export function landmarksCited({ follows, utterances }: Pick<Asked, 'follows' | 'utterances'>): string[] {
  if (follows) return [digest(follows)]
  return landmarksByReply(utterances).slice(-REPLIES_CITED).reverse().flat()
}
