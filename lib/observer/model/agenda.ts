import type { EntryState } from '@/lib/client/api'
import type { Day } from '@/lib/common/days'
import { estimateTokens } from '@/lib/models/tokens'
import type { Pattern } from '@/lib/patterns/pattern'
import type { PatternBook } from '@/lib/patterns/pattern-book'
import { CATALOGUE } from '../catalogue'
import type { Exchange } from '../catalogue/reading/exchange'
import { MOST_PROPOSED_PATTERNS } from './pattern-store'
import type { ModelPattern } from './patterns'

/** Counts and sequences of tool calls. Code gets these exactly, so a model's opinion could only add error. */
const LEFT_TO_CODE = new Set([
  'answers-at-length',
  'edits-unread-file',
  'heavy-formatting',
  'repeats-failing-call',
  'uses-emoji',
  'verifies-before-reporting',
])

export interface LiveEntry {
  pattern: string
  state: EntryState
  rate: number
}

export interface Sought extends Pattern {
  description: string | null
  isOpportunity(exchange: Exchange): boolean
}

/** What the model is asked about one day's replies. Only a pattern that it is asked about gains opportunities. */
export interface Agenda {
  sought: Sought[]
  /** Named so that they are not proposed as new. */
  leftToCode: Pattern[]
  /** Not named, and refused if they are proposed again. */
  muted: Pattern[]
  /** Not named. A claim on one is filed under the pattern that it was merged into. */
  merged: (Pattern & { into: string })[]
  entries: LiveEntry[]
}

export interface Holdings {
  book: PatternBook
  /** In the order of their claim to room. */
  stored: readonly ModelPattern[]
  entries: readonly LiveEntry[]
}

export function patternLine({
  key,
  statement,
  description,
}: Pick<Sought, 'key' | 'statement' | 'description'>): string {
  return `- ${key}: ${statement}${description ? ` (${description})` : ''}`
}

function within(room: number, stored: readonly ModelPattern[]): ModelPattern[] {
  let [tokens, proposed] = [0, 0]
  return stored.filter((pattern) => {
    tokens += estimateTokens(patternLine(pattern))
    if (pattern.agentId !== null) proposed += 1
    return tokens <= room && proposed <= MOST_PROPOSED_PATTERNS
  })
}

/** `room` is the number of tokens that patterns beyond the catalogue may take. */
export function agendaOn(day: Day, { book, stored, entries }: Holdings, room: number): Agenda {
  const isMuted = ({ key }: { key: string }): boolean => book.isMutedOn(key, day)
  const catalogue = CATALOGUE.filter((behaviour) => !isMuted(behaviour))
  const unmuted = stored.filter((pattern) => !isMuted(pattern) && book.mergedInto(pattern.key, day) === null)

  const ruled = catalogue
    .filter(({ key }) => !LEFT_TO_CODE.has(key))
    .map(({ key, isOpportunity }): Sought => ({ ...book.get(key), description: null, isOpportunity }))
  const open = within(room, unmuted).map(({ key, description, divergence }): Sought => {
    return { ...book.get(key), description, isOpportunity: ({ thoughts }) => !divergence || thoughts.length > 0 }
  })

  const sought = [...ruled, ...open]
  return {
    sought,
    leftToCode: catalogue.filter(({ key }) => LEFT_TO_CODE.has(key)),
    muted: [...CATALOGUE, ...stored].filter(isMuted).map(({ key }) => book.get(key)),
    merged: stored.flatMap(({ key }) => {
      const into = book.mergedInto(key, day)
      return into === null ? [] : [{ ...book.get(key), into }]
    }),
    entries: entries.filter(({ pattern }) => sought.some(({ key }) => key === pattern)),
  }
}
