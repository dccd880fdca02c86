// A landmark is a digest of a point in a conversation. A reply leaves some, and the request that goes on from it cites them.
import { createHash } from 'node:crypto'
import type { Asked } from './protocols/protocol'
import { textOf, tidied, type Utterance } from './utterance'

/** A stretch that is shorter on both counts, such as thanks and its answer, recurs in other conversations. */
const DISTINCTIVE_CHARACTERS = 200
const DISTINCTIVE_MESSAGES = 4
const REPLIES_CITED = 20

const digest = (...fields: unknown[]): string => createHash('sha256').update(JSON.stringify(fields)).digest('base64url')

/** Clients drop reasoning and shorten old tool results when they send history again. */
function wordsOf(utterance: Utterance): string {
  if (utterance.role === 'tool') return utterance.callId ?? ''
  if (utterance.role !== 'assistant') return textOf(utterance.blocks)
  return utterance.text + utterance.calls.map((call) => `${call.id} ${call.name} ${call.arguments}`).join('')
}

interface Gist {
  length: number
  digest: string
}

/** Clients also join the pieces of a message in their own way, so white space is left out of the digest. */
function gistOf(utterance: Utterance): Gist {
  const words = wordsOf(utterance)
  return { length: words.length, digest: digest(utterance.role, words.replace(/\s+/g, '')) }
}

/**
 * For clients that trim or reword history: the shortest distinctive stretch that a reply ends, and a long reply alone,
 * which is still known when retrieved text has been taken out of the question.
 */
function looseLandmarks(upToReply: readonly Gist[]): string[] {
  const landmarks: string[] = []
  for (let count = 1; count <= Math.min(upToReply.length, DISTINCTIVE_MESSAGES); count += 1) {
    const stretch = upToReply.slice(-count)
    const characters = stretch.reduce((sum, { length }) => sum + length, 0)
    if (characters < DISTINCTIVE_CHARACTERS && count < DISTINCTIVE_MESSAGES) continue
    landmarks.unshift(digest('stretch', ...stretch.map((gist) => gist.digest)))
    if (count > 1) break
  }
  return landmarks
}

interface Reply {
  /** How many utterances there are up to its end. */
  end: number
  /** The surest first: all the history up to it, and then the loose ones. */
  landmarks: string[]
}

/** The latest first. */
function repliesIn(utterances: readonly Utterance[]): Reply[] {
  const replies: Reply[] = []
  let history = ''
  let latest: Gist[] = []
  for (const [index, utterance] of utterances.entries()) {
    if (utterance.role === 'system') continue
    const gist = gistOf(utterance)
    history = digest(history, gist.digest)
    latest = [...latest, gist].slice(-DISTINCTIVE_MESSAGES)
    if (utterance.role === 'assistant')
      replies.push({ end: index + 1, landmarks: [history, ...looseLandmarks(latest)] })
  }
  return replies.slice(-REPLIES_CITED).reverse()
}

/** `answerIds` are the upstream's names for the reply and its items. */
export function landmarksLeft(utterances: readonly Utterance[], answerIds: readonly string[]): string[] {
  // A reply that goes on from the assistant's own message comes back as one with it.
  const [reply] = repliesIn(tidied(utterances))
  return [...answerIds.map((id) => digest(id)), ...(reply?.landmarks ?? [])]
}

/** The surest first. None for a request that opens a conversation. */
export function landmarksCited({ follows, utterances }: Pick<Asked, 'follows' | 'utterances'>): string[] {
  if (follows) return [digest(follows)]
  return repliesIn(utterances).flatMap(({ landmarks }) => landmarks)
}

/** How many of a request's utterances lead up to a landmark that it cites. */
export function countUpTo(landmark: string, utterances: readonly Utterance[]): number {
  return repliesIn(utterances).find(({ landmarks }) => landmarks.includes(landmark))?.end ?? 0
}
