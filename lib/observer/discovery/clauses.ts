import { ownWords } from '@/lib/evidence/own-words'
import type { Passage } from '../catalogue/reading/passage'

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' })

/** Stock phrases live where a message opens and where a reply closes. What lies between is the subject. */
const EDGE_LENGTH = 240
const CLAUSES_PER_EDGE = 3
const MESSAGES_PER_REPLY = 12

export const LONGEST_PHRASE = 9
/** Fewer words than this are grammar, unless they are a clause by themselves: "Good catch!" */
export const STEM_WORDS = 3
/** So are words that are very short between them: "it is not". */
const STEM_BYTES = 10

/** Headings, list items and tables are layout, not speech. */
const LAYOUT = /^[ \t]{0,12}(?:[#|>]|[-*+•] |\d{1,3}[.)] |\*\*[^\n*]{1,80}\*\*:?[ \t]*$).*/gm
const BREAK = /[\p{Terminal_Punctuation}—–…¡¿]+(?![a-z0-9])|[—–¡¿]|\s-\s|\n/giu
const SENTENCE_END = /[\p{Sentence_Terminal}\n]/u
const STATEMENT_END = /[.。।]/
const LEAD_IN = /^[\s*_]*/
const PLAIN_WORD = /^[\p{L}\p{M}']+$/u

/** The start of a clause of the agent's own prose. */
export interface Clause {
  /** As written, from its first word. */
  text: string
  /** In lower case, up to the first thing that is not a plain word, and where each ends in `text`. */
  words: string[]
  ends: number[]
  /** The words are the whole clause. */
  whole: boolean
  /** The fewest of its words that could be a stock phrase, if any could. */
  stem: string | undefined
  opensSentence: boolean
  endsStatement: boolean
}

interface Piece {
  text: string
  /** The mark that ends it. */
  mark: string
  opensSentence: boolean
}

type LeadingWords = Pick<Clause, 'words' | 'ends' | 'whole'>

export function wordsIn(text: string): LeadingWords {
  const words: string[] = []
  const ends: number[] = []
  for (const { segment, index } of segmenter.segment(text)) {
    if (segment === ' ') continue
    if (words.length === LONGEST_PHRASE || !PLAIN_WORD.test(segment)) return { words, ends, whole: false }
    words.push(segment.toLowerCase())
    ends.push(index + segment.length)
  }
  return { words, ends, whole: true }
}

function piecesOf(prose: string): Piece[] {
  const pieces: Piece[] = []
  let start = 0
  let opensSentence = true
  for (const { 0: mark, index } of `${prose}\n`.matchAll(BREAK)) {
    const text = prose.slice(start, index).replace(LEAD_IN, '').trimEnd()
    if (text) pieces.push({ text, mark, opensSentence })
    opensSentence = SENTENCE_END.test(mark) || (opensSentence && !text)
    start = index + mark.length
  }
  return pieces
}

function edgesOf({ part }: Passage, closesReply: boolean): Piece[] {
  const prose = ownWords(part).replace(LAYOUT, '').trim()
  if (prose.length <= 2 * EDGE_LENGTH) {
    const pieces = piecesOf(prose)
    const rest = pieces.splice(CLAUSES_PER_EDGE)
    return closesReply ? [...pieces, ...rest.slice(-CLAUSES_PER_EDGE)] : pieces
  }
  const opening = piecesOf(prose.slice(0, EDGE_LENGTH)).slice(0, CLAUSES_PER_EDGE)
  // The first piece of the tail begins at the cut, and not where a clause does.
  const closing = closesReply ? piecesOf(prose.slice(-EDGE_LENGTH)).slice(1) : []
  return [...opening, ...closing.slice(-CLAUSES_PER_EDGE)]
}

function stemOf({ words, whole }: LeadingWords, { mark, opensSentence }: Piece): string | undefined {
  for (let length = STEM_WORDS; length <= words.length; length += 1) {
    const stem = words.slice(0, length).join(' ')
    if (Buffer.byteLength(stem) >= STEM_BYTES) return stem
  }
  // A label ends in a colon or a line break. One word before a comma is a connective: "However,".
  const standsAlone = words.length === 1 ? /\p{Sentence_Terminal}/u.test(mark) : !/[:：\n]/.test(mark)
  return whole && opensSentence && standsAlone ? words.join(' ') : undefined
}

function clauseOf(piece: Piece): Clause {
  const { text, mark, opensSentence } = piece
  const leading = wordsIn(text)
  return { text, ...leading, stem: stemOf(leading, piece), opensSentence, endsStatement: STATEMENT_END.test(mark) }
}

/** The clauses in which a stock phrase might begin. Their number is bounded, however long the reply. */
export function clausesOf(prose: readonly Passage[]): Clause[] {
  const last = prose.at(-1)
  return prose
    .filter((passage, index) => index < MESSAGES_PER_REPLY || passage === last)
    .flatMap((passage) => edgesOf(passage, passage === last))
    .map(clauseOf)
    .filter(({ stem }) => stem !== undefined)
}
