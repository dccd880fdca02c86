import { ownWords } from '@/lib/evidence/own-words'
import type { Passage } from '../catalogue/reading/passage'
import { type LeadingWords, wordsIn } from './words'

/** Stock phrases live where a message opens and where a reply closes. What lies between is the subject. */
const EDGE_LENGTH = 240
const CLAUSES_PER_EDGE = 3
const MESSAGES_PER_REPLY = 12

/** Fewer words than this are grammar, unless they are a clause by themselves: "Good catch!" */
export const STEM_WORDS = 3
/** So are words that are very short between them: "it is not". */
const STEM_BYTES = 10
/** One word shorter than this is an answer, and not a way of opening: "Yes,". */
const OPENER_BYTES = 4

/** Headings, list items and tables are layout, not speech. */
const LAYOUT = /^[ \t]{0,12}(?:[#|>]|[-*+•] |\d{1,3}[.)] |\*\*[^\n*]{1,80}\*\*:?[ \t]*$).*/gm
const BREAK = /[\p{Terminal_Punctuation}—–…¡¿]+(?![a-z0-9])|[—–¡¿]|\s-\s|\n|\p{Emoji_Presentation}/giu
const SENTENCE_END = /[\p{Sentence_Terminal}\p{Emoji_Presentation}\n]/u
const STATEMENT_END = /[.。।]/
const PAUSE = /[,，、،—–-]/
const LEAD_IN = /^[\s*_]*/

/** The start of a clause of the agent's own prose. */
export interface Clause extends LeadingWords {
  /** As written, from its first word. */
  text: string
  /** The fewest of its words that could be a stock phrase. */
  stem: { words: string[]; key: string }
  opensSentence: boolean
  endsSentence: boolean
  endsStatement: boolean
}

interface Piece {
  text: string
  /** The mark that ends it. */
  mark: string
  opensSentence: boolean
  opensReply?: boolean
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

/** One word before a comma is a connective ("However,"), unless nothing came before it ("Certainly,"). */
function standsAlone(words: readonly string[], { mark, opensReply }: Piece): boolean {
  // A label ends in a colon or a line break.
  if (/[:：\n]/.test(mark)) return false
  if (words.length > 1 || SENTENCE_END.test(mark)) return true
  return opensReply === true && PAUSE.test(mark) && Buffer.byteLength(words.join('')) >= OPENER_BYTES
}

function stemOf({ words, whole }: LeadingWords, piece: Piece): string[] | null {
  for (let length = STEM_WORDS; length <= words.length; length += 1) {
    const stem = words.slice(0, length)
    if (Buffer.byteLength(stem.join(' ')) >= STEM_BYTES) return stem
  }
  return whole && piece.opensSentence && standsAlone(words, piece) ? words : null
}

/** Null if none of its words could be a stock phrase. */
function clauseOf(piece: Piece): Clause | null {
  const { text, mark, opensSentence } = piece
  const leading = wordsIn(text)
  const stem = stemOf(leading, piece)
  if (!stem) return null
  return {
    text,
    ...leading,
    stem: { words: stem, key: stem.join(' ') },
    opensSentence,
    endsSentence: SENTENCE_END.test(mark),
    endsStatement: STATEMENT_END.test(mark),
  }
}

/** The clauses in which a stock phrase might begin. Their number is bounded, however long the reply. */
export function clausesOf(prose: readonly Passage[]): Clause[] {
  const last = prose.at(-1)
  return prose
    .filter((passage, index) => index < MESSAGES_PER_REPLY || passage === last)
    .flatMap((passage) => edgesOf(passage, passage === last))
    .map((piece, index) => clauseOf({ ...piece, opensReply: index === 0 }))
    .filter((clause) => clause !== null)
}
