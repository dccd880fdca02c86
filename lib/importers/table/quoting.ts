import { LIMITS } from '../limits'
import { linesOf } from '../lines'
import { reasonOf } from '../refusal'
import type { TextFile } from '../text/text-file'
import type { TableLayout } from './layout'

function hasLooseQuote(cell: string): boolean {
  const text = cell.trim()
  return text.startsWith('"') && !/^[^"]*"$/.test(text.slice(1).replaceAll('""', ''))
}

/**
 * Whether quotation marks enclose cells. Many programs write tabs with no quoting at all, and there a message that
 * opens with a quotation mark would swallow the rows below it. Such a file has a whole row on every line.
 */
export async function isQuoted(file: TextFile, { delimiter, headerRow, headers }: TableLayout): Promise<boolean> {
  if (delimiter !== '\t') return true
  let isLoose = false
  try {
    for await (const { number, text } of linesOf(file.open(), LIMITS.recordBytes)) {
      if (number <= headerRow || !text?.trim()) continue
      const cells = text.split(delimiter)
      if (cells.length !== headers.length) return true
      isLoose ||= cells.some(hasLooseQuote)
    }
  } catch (error) {
    // The full read reports it, with its place.
    reasonOf(error)
  }
  return !isLoose
}
