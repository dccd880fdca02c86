import type { Day } from '@/lib/common/days'
import type { IsStruck } from '../strikes'
import { countOf, goesOn, phraseFrom, stemsOf, textOf, type Use, variantsOf, type Wording } from './candidates'
import { areRelated, type Words } from './families'
import type { SampledReply } from './sample'
import { wordsIn } from './words'

/** Discovery looks back over this many days with replies. */
export const WINDOW_DAYS = 10

const NEEDED = { conversations: 4, days: 2, differentReplies: 5, share: 0.05 }
/** The last places are kept for strong phrases, so that early weak ones cannot shut them out for months. */
const PLACES = { any: 10, strong: 14, strongShare: 0.08 }
const NEW_PER_DAY = 3
/** "Let me check", "let me look" and "let me read" would otherwise take every place. */
const SAME_START = 2
const WORDINGS_PER_FAMILY = 4
const SOURCES = 20

export interface Family {
  pattern: string
  wordings: string[]
}

export interface Found {
  pattern: string
  wording: string
  goesOn: boolean
  sourceTurnIds: string[]
}

export interface Search {
  day: Day
  /** The sampled replies of the window. */
  replies: readonly SampledReply[]
  /** The families that are being measured. */
  tracked: readonly Family[]
  keyOf(words: Words): string
  isStruck: IsStruck
  isMuted(pattern: string): boolean
}

const usesOf = (wordings: readonly Wording[]): Use[] => wordings.flatMap(({ uses }) => uses)
const wordsOf = ({ wordings }: Family): Words[] => wordings.map((wording) => wordsIn(wording).words)

/** Ties between wordings go to the earlier one, so the order must not depend on how the replies were stored. */
function inTimeOrder(first: SampledReply, second: SampledReply): number {
  return first.countedAt.getTime() - second.countedAt.getTime() || first.fingerprint.localeCompare(second.fingerprint)
}

function recurs(uses: readonly Use[], { day, replies }: Search): boolean {
  return (
    uses.length >= NEEDED.differentReplies &&
    uses.some(({ reply }) => reply.day === day) &&
    countOf(uses, 'conversationId') >= NEEDED.conversations &&
    countOf(uses, 'day') >= NEEDED.days &&
    countOf(uses, 'fingerprint') >= NEEDED.differentReplies &&
    countOf(uses, 'id') >= replies.length * NEEDED.share
  )
}

function found(pattern: string, wording: Wording): Found {
  const replyIds = new Set(wording.uses.map(({ reply }) => reply.id))
  return { pattern, wording: textOf(wording), goesOn: goesOn(wording), sourceTurnIds: [...replyIds].slice(-SOURCES) }
}

function unstruck(wordings: readonly Wording[], patterns: readonly string[], { isStruck }: Search): Wording[] {
  const stands = ({ reply }: Use): boolean => !patterns.some((pattern) => isStruck(reply, pattern))
  return wordings.map((each) => ({ ...each, uses: each.uses.filter(stands) })).filter(({ uses }) => uses.length > 0)
}

/** A deleted or muted phrase is known only by its key, so this tries the key of every wording that it might have had. */
function keysOfKin(wordings: readonly Wording[], { keyOf }: Search): string[] {
  const kin = new Map<string, Words>()
  for (const { words, uses } of wordings) {
    const shortened = words.map((_, index) => words.toSpliced(index, 1))
    for (const start of [words, ...shortened, ...uses.map(({ clause }) => clause.words)]) {
      for (let length = 1; length <= start.length; length += 1) {
        const each = start.slice(0, length)
        if (areRelated(each, words)) kin.set(each.join(' '), each)
      }
    }
  }
  return [...kin.values()].map(keyOf)
}

/** Each recurring phrase with its variants, the most widespread first. */
function familiesAmong(stems: readonly Wording[], search: Search): Wording[][] {
  // These two tests only spare the work of examining stems that could not be taken up.
  const fewest = Math.max(3, (search.replies.length * NEEDED.share) / 2)
  const taken = search.tracked.flatMap(wordsOf)
  return stems
    .filter(({ uses }) => uses.length >= fewest && uses.at(-1)?.reply.day === search.day)
    .filter(({ words }) => !taken.some((other) => areRelated(words, other)))
    .flatMap((stem) => phraseFrom(stem) ?? [])
    .map((phrase) => [phrase, ...variantsOf(phrase.words, stems)].slice(0, WORDINGS_PER_FAMILY))
    .filter((family) => recurs(usesOf(family), search))
    .sort((first, second) => countOf(usesOf(second), 'conversationId') - countOf(usesOf(first), 'conversationId'))
}

function hasPlace(family: readonly Wording[], tracked: readonly Family[], { replies }: Search): boolean {
  const strong = countOf(usesOf(family), 'id') >= replies.length * PLACES.strongShare
  if (tracked.length >= (strong ? PLACES.strong : PLACES.any)) return false
  const taken = tracked.map(wordsOf)
  const startOf = (words: Words | undefined): string | undefined => words?.slice(0, 2).join(' ')
  if (taken.filter((each) => each.map(startOf).includes(startOf(family[0]?.words))).length >= SAME_START) return false
  return !taken.flat().some((other) => family.some(({ words }) => areRelated(words, other)))
}

function newVariants(family: Family, stems: readonly Wording[], search: Search): Found[] {
  const known = wordsOf(family)
  const head = known.find((words) => search.keyOf(words) === family.pattern) ?? []
  const variants = variantsOf(head, stems).filter(({ words }) => {
    return !known.some((other) => other.join() === words.join())
  })
  return unstruck(variants, [family.pattern], search)
    .slice(0, WORDINGS_PER_FAMILY - known.length)
    .map((variant) => found(family.pattern, variant))
}

/** The wordings to measure from tomorrow: new stock phrases, and new variants of known ones. It reads no clock or store. */
export function discover(search: Search): Found[] {
  const stems = stemsOf(search.replies.toSorted(inTimeOrder))
  const tracked = [...search.tracked]
  const news = tracked.flatMap((family) => newVariants(family, stems, search))
  if (tracked.length >= PLACES.strong) return news

  for (const candidate of familiesAmong(stems, search)) {
    if (tracked.length === search.tracked.length + NEW_PER_DAY) break
    if (!hasPlace(candidate, tracked, search)) continue
    const kin = keysOfKin(candidate, search)
    const family = unstruck(candidate, kin, search).sort((first, second) => first.words.length - second.words.length)
    if (!family[0] || kin.some(search.isMuted) || !recurs(usesOf(family), search)) continue
    const pattern = search.keyOf(family[0].words)
    news.push(...family.map((wording) => found(pattern, wording)))
    tracked.push({ pattern, wordings: family.map(textOf) })
  }
  return news
}
