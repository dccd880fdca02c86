import { isJson } from '@/lib/common/json'
import type { Range, Shown } from './marks'

/** One argument of a tool call. The range of a string leaves out its quotation marks. */
export interface Argument extends Range {
  name: string
  isString: boolean
}

function isJsonObject(text: string): boolean {
  return text.trimStart().startsWith('{') && isJson(text)
}

function endOfString(text: string, opening: number): number {
  let offset = opening + 1
  while (text[offset] !== '"') offset += text[offset] === '\\' ? 2 : 1
  return offset + 1
}

/** The comma or brace that follows a value. */
function endOfValue(text: string, start: number): number {
  let depth = 0
  let offset = start
  while (depth > 0 || !',}'.includes(text.charAt(offset))) {
    const character = text.charAt(offset)
    if ('{['.includes(character)) depth++
    if (']}'.includes(character)) depth--
    offset = character === '"' ? endOfString(text, offset) : offset + 1
  }
  return offset
}

/** Where each argument is written, which `JSON.parse` does not tell. Empty unless the text is a JSON object. */
export function argumentsOf(text: string): Argument[] {
  if (!isJsonObject(text)) return []
  const found: Argument[] = []
  for (let key = text.indexOf('"'); key !== -1; ) {
    const keyEnd = endOfString(text, key)
    const afterColon = text.indexOf(':', keyEnd) + 1
    const valueEnd = endOfValue(text, afterColon)
    const value = text.slice(afterColon, valueEnd).trim()
    const start = text.indexOf(value.charAt(0), afterColon)
    const isString = value.startsWith('"')
    const quote = isString ? 1 : 0

    const name: string = JSON.parse(text.slice(key, keyEnd))
    found.push({ name, isString, start: start + quote, end: start + value.length - quote })
    key = text.indexOf('"', valueEnd)
  }
  return found
}

/** The inside of a JSON string as a reader wants it, with real line breaks and quotation marks. */
export function unescapeJson(source: string): Shown {
  const offsets: number[] = []
  let text = ''
  for (const { 0: written, index } of source.matchAll(/\\u[\da-fA-F]{4}|\\["\\/bfnrt]|[\s\S]/g)) {
    text += written.length > 1 ? JSON.parse(`"${written}"`) : written
    offsets.push(index)
  }
  return { text, offsetOf: (index) => offsets[index] ?? source.length }
}
