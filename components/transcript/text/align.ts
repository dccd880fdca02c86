import { decodeString } from 'micromark-util-decode-string'
import type { Shown } from './marks'

const ESCAPE_OR_ENTITY = /\\[!-/:-@[-`{-~]|&#?\w{1,31};/y

function escapeAt(source: string, offset: number): string | null {
  ESCAPE_OR_ENTITY.lastIndex = offset
  return ESCAPE_OR_ENTITY.exec(source)?.[0] ?? null
}

/**
 * The parser says where a node begins, but not what it dropped inside: the `>` and indentation that begin each line,
 * and, outside code, the spelling of escapes and entities. Walking both texts together finds every character again.
 */
export function align(source: string, from: number, text: string, kind: 'prose' | 'code'): Shown {
  const offsets: number[] = []
  let offset = from
  while (offsets.length < text.length && offset < source.length) {
    const written = (kind === 'prose' && escapeAt(source, offset)) || source.charAt(offset)
    const read = written.length > 1 ? decodeString(written) : written
    // An unknown entity stands for itself, character by character.
    const step = read === written ? 1 : written.length
    const shown = read === written ? read.charAt(0) : read

    if (text.startsWith(shown, offsets.length)) offsets.push(...Array<number>(shown.length).fill(offset))
    // A tab that indents code is shown as spaces, so one character of the source can stand for several.
    else if (written === '\t') while (text[offsets.length] === ' ') offsets.push(offset)
    offset += step
  }
  return { text, offsetOf: (index) => offsets[index] ?? offset }
}
