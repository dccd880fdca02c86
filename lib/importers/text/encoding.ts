import { isUtf8 } from 'node:buffer'
import iconv from 'iconv-lite'
import type { Inquiry } from '../questions'
import type { Bytes } from '../source'

const WESTERN = 'Windows-1252'
const LEGACY_ENCODINGS = [
  { value: WESTERN, label: 'Western European (Windows-1252)' },
  { value: 'Windows-1250', label: 'Central European (Windows-1250)' },
  { value: 'Windows-1251', label: 'Cyrillic (Windows-1251)' },
  { value: 'Windows-1253', label: 'Greek (Windows-1253)' },
  { value: 'Windows-1255', label: 'Hebrew (Windows-1255)' },
  { value: 'Windows-1256', label: 'Arabic (Windows-1256)' },
  { value: 'Shift_JIS', label: 'Japanese (Shift JIS)' },
  { value: 'GB18030', label: 'Simplified Chinese (GB 18030)' },
  { value: 'Big5', label: 'Traditional Chinese (Big5)' },
  { value: 'EUC-KR', label: 'Korean (EUC-KR)' },
]

const MARKS = { fffe0000: 'UTF-32LE', '0000feff': 'UTF-32BE', fffe: 'UTF-16LE', feff: 'UTF-16BE', efbbbf: 'UTF-8' }

/** In bytes read as Latin-1: a well-formed UTF-8 sequence, or else one stray byte. */
const SEQUENCE_OR_STRAY = /([\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})|[\x80-\xff]/g

/** Where the last whole UTF-8 character ends, as chunks are cut anywhere. */
function wholeLength(bytes: Uint8Array): number {
  for (let back = 1; back <= 3; back += 1) {
    const byte = bytes[bytes.length - back] ?? 0
    if (byte < 0x80) break
    if (byte >= 0xc0) return back < Math.clz32(~byte << 24) ? bytes.length - back : bytes.length
  }
  return bytes.length
}

function isMostlyStray(bytes: Buffer): boolean {
  if (isUtf8(bytes)) return false
  let balance = 0
  for (const [, sequence] of bytes.toString('latin1').matchAll(SEQUENCE_OR_STRAY)) balance += sequence ? -1 : 1
  return balance > 0
}

/** Western text has an accent here and there. Other scripts have whole words of high bytes. */
function looksWestern(bytes: Buffer): boolean {
  const runs = bytes.toString('latin1').match(/[\x80-\xff]+/g) ?? []
  const inLongRuns = runs.filter((run) => run.length > 3).join('').length
  return inLongRuns * 4 < runs.join('').length
}

/** UTF-16 with no mark shows in its Latin letters and punctuation, whose every other byte is zero. */
function unmarkedUtf16(head: Buffer): string | null {
  const sample = head.subarray(0, 512)
  const zeros = (parity: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length
  const [even, odd] = [zeros(0), zeros(1)]
  if (Math.max(even, odd) < sample.length / 4 || Math.min(even, odd) >= sample.length / 16) return null
  return odd > even ? 'UTF-16LE' : 'UTF-16BE'
}

/** The encoding that a file's own bytes prove, or else UTF-8, which keeps the ASCII of any other. */
export function unicodeEncodingOf(head: Buffer): string {
  const opening = head.toString('hex', 0, 4)
  return Object.entries(MARKS).find(([mark]) => opening.startsWith(mark))?.[1] ?? unmarkedUtf16(head) ?? 'UTF-8'
}

export function encodingOf(head: Buffer, inquiry: Inquiry): string {
  const unicode = unicodeEncodingOf(head)
  const whole = head.subarray(0, wholeLength(head))
  if (unicode !== 'UTF-8' || !isMostlyStray(whole)) return unicode
  if (looksWestern(whole)) return inquiry.answerTo('encoding', LEGACY_ENCODINGS) ?? WESTERN
  const text = 'The file is not in UTF-8, and does not look like Western European text. Which encoding is it in?'
  return inquiry.ask('encoding', text, LEGACY_ENCODINGS) ?? WESTERN
}

/** A file can be plain ASCII for a long way before its first Windows-1252 byte, or be joined from both kinds. */
function mended(bytes: Buffer): Buffer {
  if (isUtf8(bytes)) return bytes
  if (isMostlyStray(bytes)) return Buffer.from(iconv.decode(bytes, WESTERN))
  const text = bytes.toString('latin1').replace(SEQUENCE_OR_STRAY, (match, sequence?: string) => {
    const found = Buffer.from(match, 'latin1')
    return sequence ? found.toString() : iconv.decode(found, WESTERN)
  })
  return Buffer.from(text)
}

async function* mendedUtf8(source: Bytes): AsyncGenerator<Buffer> {
  let carried: Uint8Array = new Uint8Array()
  let isFirst = true
  for await (const piece of source) {
    const bytes = Buffer.concat([carried, piece])
    const end = wholeLength(bytes)
    carried = bytes.subarray(end)
    if (end === 0) continue
    const start = isFirst && bytes.toString('hex', 0, 3) === 'efbbbf' ? 3 : 0
    isFirst = false
    yield mended(bytes.subarray(start, end))
  }
  yield mended(Buffer.from(carried))
}

/** Well-formed UTF-8 with no byte-order mark, from any encoding. */
export async function* toUtf8(source: Bytes, encoding: string): AsyncGenerator<Buffer> {
  if (encoding === 'UTF-8') return yield* mendedUtf8(source)
  const decoder = iconv.getDecoder(encoding as iconv.Encoding)
  let carried = ''
  for await (const piece of source) {
    const text = carried + decoder.write(Buffer.from(piece))
    carried = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : ''
    yield Buffer.from(text.slice(0, text.length - carried.length))
  }
  yield Buffer.from(carried + (decoder.end() ?? ''))
}
