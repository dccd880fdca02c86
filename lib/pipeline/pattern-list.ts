import { isActionKey } from '@/lib/client/action-key'
import type { List } from '@/lib/client/api'
import type { PatternListing } from '@/lib/client/patterns'
import { isPhraseKey } from '@/lib/client/phrase-key'
import { groupBy, unique } from '@/lib/common/collections'
import type { Scope } from '@/lib/common/scope'
import { entriesAsOf, type StoredEntry } from '@/lib/consolidation/entries-as-of'
import type { Agent } from '@/lib/conversations/agents'
import { loadModelPatterns } from '@/lib/observer/model/pattern-store'
import { isProposedKey } from '@/lib/observer/model/patterns'
import { loadPatterns } from '@/lib/observer/patterns'
import { loadPhrases } from '@/lib/observer/stored-patterns/phrase-store'
import type { Phrase } from '@/lib/observer/stored-patterns/phrases'
import { loadStewardPatterns } from '@/lib/observer/stored-patterns/steward-store'
import { loadActionPatterns } from '@/lib/patterns/action-store'
import { patternView } from '@/lib/patterns/pattern-book'

type Origin = Pick<PatternListing, 'origin' | 'description' | 'phrases' | 'place' | 'foundOn' | 'endedOn'>

const BUILT_IN: Origin = {
  origin: 'catalogue',
  description: null,
  phrases: [],
  place: null,
  foundOn: null,
  endedOn: null,
}

/** `family` is in order of discovery. The wordings of one spell all end on the same day. */
function discovered(family: Phrase[]): Origin {
  const endedOn = family.at(-1)?.endedOn ?? null
  const spell = family.filter((phrase) => phrase.endedOn === endedOn)
  const phrases = unique(spell.map(({ wording }) => wording))
  return { ...BUILT_IN, origin: 'discovered', phrases, foundOn: spell[0]?.foundOn ?? null, endedOn }
}

function entryOf({ id, state, window, lastSupported }: StoredEntry): PatternListing['entry'] {
  const current = (state === 'established' || state === 'exploring') && window.hits > 0
  return { id, state, ...(current ? window : lastSupported) }
}

/** All that is looked for in an agent, in order of importance, on one page. What was found in its siblings is left out. */
export async function listPatterns(scope: Scope, agent: Agent): Promise<List<PatternListing>> {
  const book = await loadPatterns(scope)
  const entries = await entriesAsOf(scope, agent, null)
  const origins = new Map<string, Origin>()
  for (const { key, phrases, place } of await loadStewardPatterns(scope)) {
    origins.set(key, { ...BUILT_IN, origin: 'steward', phrases, place })
  }
  for (const { key, agentId, description } of await loadModelPatterns(scope)) {
    if (agentId === null) origins.set(key, { ...BUILT_IN, origin: 'steward', description })
    if (agentId === agent.id) origins.set(key, { ...BUILT_IN, origin: 'proposed' })
  }
  for (const [key, family] of groupBy(await loadPhrases(scope, agent), ({ pattern }) => pattern)) {
    origins.set(key, discovered(family))
  }
  for (const { key } of await loadActionPatterns(scope, agent.id)) origins.set(key, { ...BUILT_IN, origin: 'recorded' })

  const items = book.patterns
    .filter(({ key }) => origins.has(key) || !(isPhraseKey(key) || isProposedKey(key) || isActionKey(key)))
    .map((pattern) => {
      const entry = entries.find((each) => each.pattern === pattern.key)
      return {
        ...patternView(pattern),
        ...(origins.get(pattern.key) ?? BUILT_IN),
        mutedSince: book.mutedSince(pattern.key),
        entry: entry ? entryOf(entry) : null,
      }
    })
  return { items, next: null }
}
