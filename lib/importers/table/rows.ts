import { CsvError, type Options, parse } from 'csv-parse'
import { CsvError as OpeningError, parse as parseAll } from 'csv-parse/sync'
import { EthogramError } from '@/lib/common/errors'
import { LIMITS, MB } from '../limits'
import type { Bytes } from '../source'

export interface Row {
  /** Counts from 1, blank rows and those above the header included, as a spreadsheet does. */
  number: number
  cells: string[]
}

function optionsFor(delimiter: string): Options {
  return {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
    ltrim: true,
    max_record_size: LIMITS.recordBytes,
  }
}

/** Blank rows, rows of bare separators and the fence of a code block hold nothing. */
function rowsIn(cells: string[], number: number): Row[] {
  const isFence = cells.length === 1 && cells[0]?.startsWith('```')
  return isFence || cells.every((cell) => cell.trim() === '') ? [] : [{ number, cells }]
}

function collectInto(rows: Row[]): Options['on_record'] {
  let count = 0
  return (cells, { empty_lines: emptyLines }) => {
    count += 1
    rows.push(...rowsIn(cells, count + emptyLines))
    return null
  }
}

/** The rows of a file's opening, which may be cut anywhere. */
export function openingRows(head: string, delimiter: string): Row[] {
  const rows: Row[] = []
  try {
    parseAll(head, { ...optionsFor(delimiter), on_record: collectInto(rows) })
  } catch (error) {
    // Loaded as CommonJS, each of the library's entry points has its own class.
    if (!(error instanceof OpeningError)) throw error
  }
  return rows
}

function refusalFor(error: unknown): unknown {
  if (!(error instanceof CsvError)) return error
  // The parser's own message quotes the input, which must not be stored with the error.
  const isTooLarge = error.code === 'CSV_MAX_RECORD_SIZE'
  const tooLarge = `A row is longer than ${LIMITS.recordBytes / MB} MB, or a quotation mark is never closed.`
  return new EthogramError('invalid', isTooLarge ? tooLarge : 'A quotation mark is misplaced or never closed.')
}

/** Every row up to any fault. They are taken from the parser's hook, as its stream would drop those before an error. */
export async function* rowsOf(source: Bytes, delimiter: string, isQuoted: boolean): AsyncGenerator<Row> {
  const ready: Row[] = []
  const parser = parse({ ...optionsFor(delimiter), quote: isQuoted ? '"' : null, on_record: collectInto(ready) })
  // Errors are taken from the callbacks below.
  parser.on('error', () => {})

  async function* step(push: (done: (error?: unknown) => void) => void): AsyncGenerator<Row> {
    const error = await new Promise(push)
    yield* ready.splice(0)
    if (error) throw refusalFor(error)
  }

  for await (const piece of source) yield* step((done) => parser.write(piece, done))
  yield* step((done) => parser.end(done))
}
