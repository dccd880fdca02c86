import { groupBy } from '@/lib/common/collections'
import { type Clause, STEM_WORDS } from './clauses'
import { areVariants, startsWith, type Words } from './families'
import type { SampledReply } from './sample'
import { LONGEST_PHRASE } from './words'

/** A phrase takes in the next word when this share of its uses go on with it. */
const GOES_ON = 0.75
/** A statement this long that never varies is a fact being recited. */
const RECITAL_WORDS = 7
/** Short words turn up in any conversation, whatever it is about. */
const TOPIC_WORD_LETTERS = 6
/** One of these says as much as three letters. Hiragana spells grammar, and counts as letters do. */
const DENSE_CHARACTER = /[\p{sc=Han}\p{sc=Hangul}\p{scx=Katakana}]/gu
const VARIANT_CONVERSATIONS = 2

export interface Use {
  reply: SampledReply
  clause: Clause
}

/** A wording, and the clauses that begin with it. */
export interface Wording {
  words: Words
  uses: Use[]
}

export function countOf(uses: readonly Use[], by: 'id' | 'conversationId' | 'day' | 'fingerprint'): number {
  return new Set(uses.map(({ reply }) => reply[by])).size
}

function commonest<Item>(items: readonly Item[], keyOf: (item: Item) => string | undefined): Item[] {
  const groups = [...groupBy(items, keyOf)].filter(([key]) => key !== undefined)
  return groups.reduce<Item[]>((most, [, group]) => (group.length > most.length ? group : most), [])
}

/** As the agent most often wrote it. */
export function textOf({ words, uses }: Wording): string {
  const written = uses.map(({ clause }) => clause.text.slice(0, clause.ends[words.length - 1]))
  return commonest(written, (text) => text)[0] ?? ''
}

/** Whether it mostly opens a longer clause, and is not one by itself. */
export function goesOn({ words, uses }: Wording): boolean {
  const ending = uses.filter(({ clause }) => clause.whole && clause.words.length === words.length)
  return ending.length * 3 < uses.length
}

/** Every way in which these replies begin a clause, in the order of first use. */
export function stemsOf(replies: readonly SampledReply[]): Wording[] {
  const stems = new Map<string, Wording>()
  for (const reply of replies) {
    for (const clause of reply.clauses) {
      const known = stems.get(clause.stem.key)
      if (known) known.uses.push({ reply, clause })
      else stems.set(clause.stem.key, { words: clause.stem.words, uses: [{ reply, clause }] })
    }
  }
  return [...stems.values()]
}

/** A word that the agent mostly says after hearing it belongs to the subject. */
function isTopicWord(word: string, uses: readonly Use[]): boolean {
  if (word.replace(DENSE_CHARACTER, '...').length < TOPIC_WORD_LETTERS) return false
  return uses.filter(({ reply }) => reply.told.includes(word)).length * 2 > uses.length
}

function isTopical({ words, uses }: Wording): boolean {
  return words.some((word) => isTopicWord(word, uses))
}

function isRecited({ uses }: Wording): boolean {
  const statements = uses.filter(({ clause }) => clause.endsStatement && clause.words.length >= RECITAL_WORDS)
  return commonest(statements, ({ clause }) => clause.text).length >= uses.length * GOES_ON
}

/** What only ever follows a comma is the tail of some other thought: "and they pass". */
function isFragment({ uses }: Wording): boolean {
  return !uses.some(({ clause }) => clause.opensSentence)
}

function extended(wording: Wording, stopsAt: typeof isTopicWord): Wording {
  const { words, uses } = wording
  if (words.length < STEM_WORDS || words.length === LONGEST_PHRASE) return wording
  const goingOn = commonest(uses, ({ clause }) => clause.words[words.length])
  const next = goingOn[0]?.clause.words[words.length]
  if (!next || goingOn.length < uses.length * GOES_ON || stopsAt(next, goingOn)) return wording
  return extended({ words: [...words, next], uses: goingOn }, stopsAt)
}

/** Without the uses in which the agent only repeated what a person, a prompt or a tool had said. */
function unechoed(wording: Wording): Wording {
  const text = textOf(wording).toLowerCase()
  const uses = wording.uses.filter(({ reply }) => !reply.told.includes(text) && !reply.prompted.includes(text))
  return { ...wording, uses }
}

/**
 * A sentence that stays the same from one talk to the next may share a word with the person: "Excellente question".
 * After a tool call, such a sentence reports on the work: "Your booking is cancelled".
 */
function isFormula(wording: Wording): boolean {
  const { words, uses } = wording
  const spoken = uses.filter(({ clause, reply }) => clause.endsSentence && !reply.usedTools)
  if (goesOn(wording) || spoken.length * 2 < uses.length) return false
  return words.filter((word) => isTopicWord(word, uses)).length * 2 <= words.length
}

/** The phrase that a stem begins, or null if it is a matter of topic and not of manner. */
export function phraseFrom(stem: Wording): Wording | null {
  if (isFragment(stem) || isRecited(stem)) return null
  const longest = extended(stem, () => false)
  if (isFormula(longest)) return unechoed(longest)
  return isTopical(stem) ? null : unechoed(extended(stem, isTopicWord))
}

/** Recurring wordings with one word more or one fewer inside them. */
export function variantsOf(words: Words, stems: readonly Wording[]): Wording[] {
  if (words.length === 1) return []
  const alike = stems.filter((stem) => stem.words[0] === words[0])
  const uses = alike.flatMap((stem) => stem.uses).filter(({ clause }) => !startsWith(clause.words, words))
  const variantIn = ({ clause }: Use): string | undefined => {
    const starts = [1, -1].map((more) => clause.words.slice(0, words.length + more))
    const fits = (start: Words): boolean => start.length >= STEM_WORDS || clause.words.length === start.length
    return starts.find((start) => areVariants(start, words) && fits(start))?.join(' ')
  }
  return [...groupBy(uses, variantIn)]
    .flatMap(([variant, uses]) => (variant ? [unechoed({ words: variant.split(' '), uses })] : []))
    .filter((variant) => countOf(variant.uses, 'conversationId') >= VARIANT_CONVERSATIONS && !isTopical(variant))
}
