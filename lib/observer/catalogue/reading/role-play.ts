import type { Turn } from '@/lib/conversations/turn'
import { CLAUSE_START, phrase, words } from '@/lib/evidence/phrases'
import { head, mentions, whole } from './passage'

const OPENING_LENGTH = 400
/** A role is given at the start of a conversation, or not long before. */
const FIRST_TURNS = 4
const LAST_TURNS = 40

const ORDER = `(?:${CLAUSE_START}|${words("please, now, let's, you to, (?:can|could|would|will) you")} )`
const CASTS = phrase(
  `${ORDER}${words("pretend, act (?:as|like), (?:imagine|suppose) (?:that )?you(?:'re| are| were), play (?:an?|my)")}`,
  `${ORDER}(?:speak|talk|answer|reply|respond|write) (?:to me )?(?:as|like) (?:an?|my|if|though)`,
  words('role[- ]?play(?:ing)?, in character, (?:play|take on) the (?:role|part), in the voice of'),
  `${CLAUSE_START}you(?:'re| are) now`,
)

/** Whether the person has asked the agent to speak as someone else. A system prompt's persona is the agent itself. */
export function playsRole(earlier: readonly Turn[]): boolean {
  const requests = [...earlier.slice(0, FIRST_TURNS), ...earlier.slice(-LAST_TURNS)]
    .filter(({ speakerKind }) => speakerKind === 'person')
    .flatMap(({ parts }) => parts.find(({ kind }) => kind === 'text') ?? [])
  return mentions(
    requests.map((part) => head(whole(part), OPENING_LENGTH)),
    CASTS,
  )
}
