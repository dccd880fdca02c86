import { v7 as newId } from 'uuid'
import type { EditionView } from '@/lib/client/api'
import { landmarksCited } from '@/lib/cognition/proxy/landmarks'
import type { Protocol } from '@/lib/cognition/proxy/protocols/protocol'
import { tidied } from '@/lib/cognition/proxy/utterance'
import { perProcess } from '@/lib/common/per-process'
import { type Briefing, editionIn } from '@/lib/self-model/briefing'

const LANDMARKS_REMEMBERED = 50_000

/** A hold-out's arm depends on the conversation, which must be known before the call and without the database. */
const recent = perProcess('landmarks', () => new Map<string, string[]>())

export const newConversationId = (): string => `proxy-${newId()}`

export function rememberLandmarks(agent: string, landmarks: readonly string[], conversation: string): void {
  for (const key of landmarks.map((landmark) => `${landmark} ${agent}`)) {
    recent.set(key, [...(recent.get(key) ?? []), conversation])
  }
  for (const oldest of recent.keys()) {
    if (recent.size <= LANDMARKS_REMEMBERED) break
    recent.delete(oldest)
  }
}

function recognise(agent: string, cited: readonly string[]): string | null {
  if (cited.length === 0) return newConversationId()
  const candidates = cited.map((landmark) => recent.get(`${landmark} ${agent}`)).find(Boolean) ?? []
  return (candidates.length > 1 ? candidates.pop() : candidates[0]) ?? null
}

export interface Briefed {
  body: Buffer
  edition: EditionView
  /** The conversation whose arms the edition follows. Null if no test is running, or if it was not recognised. */
  conversation: string | null
}

interface Request {
  agent: string
  protocol: Protocol
  body: Buffer
  /** The conversation, if the caller named it. */
  named: string | null
}

/** Puts the edition into a request. Null if the request cannot be read, which is the upstream's to complain of. */
export function brief(briefing: Briefing, { agent, protocol, body, named }: Request): Briefed | null {
  try {
    const json = JSON.parse(body.toString())
    const asked = protocol.readRequest(json)
    const cited = (): string[] => landmarksCited({ ...asked, utterances: tidied(asked.utterances) })
    const conversation = briefing.tests.length > 0 ? (named ?? asked.conversation ?? recognise(agent, cited())) : null
    const edition = editionIn(briefing, conversation)
    if (edition.text === '') return { body, edition, conversation }
    return { body: Buffer.from(JSON.stringify(protocol.withEdition(json, edition.text))), edition, conversation }
  } catch {
    return null
  }
}
