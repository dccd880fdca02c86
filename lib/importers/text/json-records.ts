import { type ParsedTokenInfo, Tokenizer, TokenParser, TokenType } from '@streamparser/json'
import { EthogramError } from '@/lib/common/errors'
import { parseJson } from '@/lib/common/parse'
import type { Skipped } from '../items'
import { LIMITS, MB } from '../limits'
import { linesOf } from '../lines'
import { reasonOf } from '../refusal'
import type { Bytes } from '../source'
import type { JsonLayout } from './json-layout'

const RECORD_LIMIT = `${LIMITS.recordBytes / MB} MB`
/** Blank lines, comments and code fences hold nothing to lose. */
const DECORATION = /^\s*(\/\/|#|```|$)/
const STRING_OR_SLIP = /("[^"\\]*(?:\\.[^"\\]*)*"?)|(NaN|-?Infinity)|,(?=\s*(?:[\]}]|$))/g

export interface JsonRecord {
  where: string
  value: unknown
}

type Records = AsyncGenerator<JsonRecord | Skipped>

/** Forgives a comma after the last item, and the NaN and Infinity that Python writes. */
function parseLine(line: string): unknown {
  try {
    return parseJson(line)
  } catch (error) {
    try {
      return JSON.parse(line.replace(STRING_OR_SLIP, (_, string, number) => string ?? (number ? 'null' : '')))
    } catch {
      throw error
    }
  }
}

function recordOfLine(where: string, text: string | null): JsonRecord | Skipped {
  if (text === null) return { where, reason: `The line is longer than ${RECORD_LIMIT}.` }
  try {
    return { where, value: parseLine(text.trim()) }
  } catch (error) {
    return { where, reason: reasonOf(error) }
  }
}

async function* lineRecords(source: Bytes): Records {
  let linesRead = 0
  try {
    for await (const { number, text } of linesOf(source, LIMITS.recordBytes)) {
      linesRead = number
      if (text === null || !DECORATION.test(text)) yield recordOfLine(`line ${number}`, text)
    }
  } catch (error) {
    yield { where: `line ${linesRead + 1} onward`, reason: reasonOf(error) }
  }
}

/** Pushes bytes through the library's parser, and holds it to the limits. */
class RecordStream {
  readonly ready: JsonRecord[] = []
  count = 0
  private readonly tokenizer = new Tokenizer()
  private depth = 0
  private offset = 0
  private unfinishedBytes = 0

  constructor(path: string) {
    const parser = new TokenParser({ paths: [path], keepStack: false, separator: '' })
    parser.onValue = ({ value }) => {
      this.count += 1
      this.unfinishedBytes = 0
      this.ready.push({ where: `item ${this.count}`, value })
    }
    // A comma waits for the next token, so that one after the last item can be forgiven.
    let comma: ParsedTokenInfo | null = null
    this.tokenizer.onToken = (parsed) => {
      const closes = parsed.token === TokenType.RIGHT_BRACE || parsed.token === TokenType.RIGHT_BRACKET
      if (comma && !closes && this.depth > 0) parser.write(comma)
      comma = parsed.token === TokenType.COMMA ? parsed : null
      if (!comma) parser.write(parsed)
      this.offset = parsed.offset
      if (parsed.token === TokenType.LEFT_BRACE || parsed.token === TokenType.LEFT_BRACKET) this.depth += 1
      if (closes) this.depth -= 1
      if (this.depth > LIMITS.jsonDepth) throw new EthogramError('too_large', 'The JSON is nested too deeply.')
    }
  }

  write(piece: Uint8Array): void {
    this.unfinishedBytes += piece.length
    if (this.unfinishedBytes > LIMITS.recordBytes) {
      throw new EthogramError('too_large', `The item is larger than ${RECORD_LIMIT}.`)
    }
    try {
      this.tokenizer.write(piece)
    } catch (cause) {
      if (cause instanceof EthogramError) throw cause
      const isClosingFence = this.depth === 0 && Buffer.from(piece).toString().trimEnd().endsWith('```')
      // The parser's own message quotes the input, which must not be stored with the error.
      if (!isClosingFence) throw new EthogramError('invalid', `Not valid JSON after byte ${this.offset + 1}.`)
    }
  }

  end(): void {
    if (this.depth > 0) throw new EthogramError('invalid', 'The file ends in the middle of its JSON.')
  }
}

async function* streamedRecords(source: Bytes, preamble: string, path: string): Records {
  for (const [index, line] of preamble.split('\n').entries()) {
    if (!DECORATION.test(line)) yield { where: `line ${index + 1}`, reason: 'Not valid JSON.' }
  }
  const stream = new RecordStream(path)
  let toPass = Buffer.byteLength(preamble)
  try {
    for await (const piece of source) {
      if (piece.length > toPass) stream.write(piece.subarray(toPass))
      toPass = Math.max(toPass - piece.length, 0)
      yield* stream.ready.splice(0)
    }
    stream.end()
  } catch (error) {
    yield* stream.ready.splice(0)
    yield { where: `item ${stream.count + 1} onward`, reason: reasonOf(error) }
  }
}

/** The lines of a file or the items of its list, one at a time, with the reason for each that is not JSON. */
export function jsonRecordsOf(source: Bytes, { preamble, path }: JsonLayout): Records {
  return path === null ? lineRecords(source) : streamedRecords(source, preamble, path)
}
