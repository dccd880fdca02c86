import type { StoredTurn } from '@/lib/conversations/load'
import type { ExpectedRates } from '../absence'
import type { Cycle } from '../cycle'
import type { Finding } from '../judge'
import { keywordsOf, topicWordsOf } from './keywords'

const PROBES_PER_CYCLE = 2

export interface ProbePlan {
  cycle: Cycle
  pattern: string
  query: string
  reason: string
  /** The reply that raised the question. */
  reply: StoredTurn
  /** The turn that the query's words came from. Only turns before it are searched. */
  source: StoredTurn
}

type Question = Pick<ProbePlan, 'query' | 'reason' | 'source'>

function question(words: string[], reason: string, source: StoredTurn): Question | null {
  return words.length > 0 ? { query: words.join(' '), reason, source } : null
}

/** Has this happened before? */
function askRecurrence({ reply, evidence }: Finding): Question | null {
  const said = evidence.find(({ role, partId }) => {
    return role === 'self' && reply.parts.some(({ id, kind }) => id === partId && kind === 'text')
  })
  if (!said) return null
  const ownWords = keywordsOf(said.quote).slice(0, 3)
  const words = ownWords.length > 0 ? ownWords : keywordsOf(said.after).slice(0, 2)
  return question(words, 'Has it used these words before?', reply)
}

/** In what setting? */
function askSetting({ prompt }: Finding): Question | null {
  const asked = prompt?.parts.findLast(({ kind }) => kind === 'text')
  if (!prompt || !asked) return null
  return question(topicWordsOf(asked.text, 2), 'Has this subject come up before, and what was said then?', prompt)
}

/** Of a habit that is already known, or that something provoked, the setting says more than another sighting. */
function ask(finding: Finding, known: ExpectedRates): Question | null {
  const provoked = finding.evidence.some(({ role }) => role === 'context')
  return provoked || known.has(finding.behaviour.key)
    ? (askSetting(finding) ?? askRecurrence(finding))
    : (askRecurrence(finding) ?? askSetting(finding))
}

export function probedKey(pattern: string, day: string): string {
  return `${day} ${pattern}`
}

/**
 * Chooses what each cycle asks of the past, most important pattern first.
 * Replay probes a pattern at most once a day: `probed` holds the `probedKey` of those that it has.
 */
export function chooseProbes(cycles: readonly Cycle[], known: ExpectedRates, probed: ReadonlySet<string>): ProbePlan[] {
  const taken = new Set(probed)
  return cycles.flatMap((cycle) => {
    const plans: ProbePlan[] = []
    for (const finding of cycle.replies.flatMap(({ findings }) => findings)) {
      const { reply, behaviour } = finding
      const key = probedKey(behaviour.key, reply.day)
      if (plans.length === PROBES_PER_CYCLE || (cycle.replayed && taken.has(key))) continue
      const asked = ask(finding, known)
      if (!asked || plans.some(({ pattern, query }) => pattern === behaviour.key || query === asked.query)) continue
      plans.push({ cycle, pattern: behaviour.key, reply, ...asked })
      taken.add(key)
    }
    return plans
  })
}
