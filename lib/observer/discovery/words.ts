export const LONGEST_PHRASE = 9

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' })

/** Given two characters on each side of a cut. */
const HYPHENATED = /\p{L}[-‐‑]\p{L}/u
const SPACE = /^[ \u00a0\u202f]$/
const PLAIN_WORD = /^[\p{L}\p{M}'][\p{L}\p{M}'‐‑-]*$/u
/** Unaccented letters, and then one space before the next word or nothing. No rule of the segmenter cuts that otherwise. */
const EASY_WORD = /([A-Za-z]+(?:['-][A-Za-z]+)*)(?: (?=[A-Za-z])|$)/y

export interface LeadingWords {
  /** In lower case, up to the first thing that is not a plain word, and where each ends in the text. */
  words: string[]
  ends: number[]
  /** The words are the whole text. */
  whole: boolean
}

interface Segment {
  segment: string
  end: number
}

/** The segmenter cuts "souhaitez-vous" in three. */
function* segmentedFrom(text: string, from: number): Generator<Segment> {
  let start = from
  for (const { segment, index } of segmenter.segment(text.slice(from))) {
    const end = from + index + segment.length
    if (HYPHENATED.test(text.slice(Math.max(0, end - 2), end + 2))) continue
    yield { segment: text.slice(start, end), end }
    start = end
  }
}

/** The segmenter is ten times slower, so it is asked only from the first word that is not an easy one. */
function* segmentsOf(text: string): Generator<Segment> {
  for (let start = 0; start < text.length; ) {
    EASY_WORD.lastIndex = start
    const [taken, word] = EASY_WORD.exec(text) ?? []
    if (!taken || !word) return yield* segmentedFrom(text, start)
    yield { segment: word, end: start + word.length }
    start += taken.length
  }
}

export function wordsIn(text: string): LeadingWords {
  const words: string[] = []
  const ends: number[] = []
  for (const { segment, end } of segmentsOf(text)) {
    if (SPACE.test(segment)) continue
    if (words.length === LONGEST_PHRASE || !PLAIN_WORD.test(segment)) return { words, ends, whole: false }
    words.push(segment.toLowerCase())
    ends.push(end)
  }
  return { words, ends, whole: true }
}
