import type { PartView } from '@/lib/client/api'
import { argumentsOf } from './json-arguments'
import type { Range } from './marks'

/** A piece of a part that is small enough to be one row of the virtual list, however large the part is. */
export interface Slice extends Range {
  format: 'markdown' | 'plain' | 'json-string'
  /** The name of the tool's argument, on its first slice. */
  label?: string
}

const USUAL_LENGTH = 1000
/** A table, list or code block cannot be cut without changing how it reads, so it may run longer. */
const LONGEST_BLOCK = 20_000

// Each takes whole lines where it can, and never ends inside a character or an escape.
const PLAIN_PIECE = /(?:[^\n]{0,300}\n){1,60}|[^\n]{1,3000}\n?/gu
const JSON_PIECE = /(?:(?:\\u[\da-fA-F]{4}){1,2}|\\[^n]|[^\\]){1,3000}(?:\\n)?|\\n/gu

function plainSlices(text: string, { start, end }: Range): Slice[] {
  return pack(piecesOf(text, { start, end }, PLAIN_PIECE)).map((range) => ({ ...range, format: 'plain' }))
}

function piecesOf(text: string, { start, end }: Range, piece: RegExp): Range[] {
  const matches = text.slice(start, end).matchAll(piece)
  return Array.from(matches, ({ 0: found, index }) => ({ start: start + index, end: start + index + found.length }))
}

/** Joins neighbouring ranges while they stay short. */
function pack(ranges: Range[]): Range[] {
  const packed: Range[] = []
  for (const range of ranges) {
    const last = packed.at(-1)
    if (last && range.end - last.start <= USUAL_LENGTH) last.end = range.end
    else packed.push({ ...range })
  }
  return packed
}

/** Top-level blocks: each begins at an unindented line that follows a blank one, outside any code fence. */
function blocksOf(text: string): Range[] {
  const starts = [0]
  let fence: string | null = null
  for (const { 1: marker, 2: rest = '', 0: found, index } of text.matchAll(/^ *(`{3,}|~{3,})(.*)|\n\r?\n(?=\S)/gm)) {
    if (marker === undefined) {
      if (fence === null) starts.push(index + found.length)
    } else if (fence === null) {
      if (!rest.includes('`')) fence = marker
    } else if (marker.startsWith(fence) && rest.trim() === '') fence = null
  }
  return starts.map((start, index) => ({ start, end: starts[index + 1] ?? text.length }))
}

function markdownSlices(text: string): Slice[] {
  return pack(blocksOf(text)).flatMap((range): Slice[] =>
    range.end - range.start > LONGEST_BLOCK ? plainSlices(text, range) : [{ ...range, format: 'markdown' }],
  )
}

function argumentSlices(text: string): Slice[] {
  return argumentsOf(text).flatMap(({ name, isString, start, end }) => {
    const format = isString ? 'json-string' : 'plain'
    const [first = { start, end }, ...rest] = pack(piecesOf(text, { start, end }, isString ? JSON_PIECE : PLAIN_PIECE))
    return [{ ...first, format, label: name }, ...rest.map((range): Slice => ({ ...range, format }))]
  })
}

function cut({ kind, text }: PartView): Slice[] {
  if (kind === 'text' || kind === 'reasoning' || kind === 'core') return markdownSlices(text)
  const slices = kind === 'tool_call' ? argumentSlices(text) : []
  if (slices.length > 0) return slices
  return text === '' ? [{ start: 0, end: 0, format: 'plain' }] : plainSlices(text, { start: 0, end: text.length })
}

// Rows are laid out again whenever a fold opens, and React Query keeps the identity of a part that has not changed.
const cache = new WeakMap<PartView, Slice[]>()

/** At least one, in order. */
export function slicesOf(part: PartView): Slice[] {
  const slices = cache.get(part) ?? cut(part)
  cache.set(part, slices)
  return slices
}
