// What the page and the command both say about an import.
import { counted } from '@/lib/common/text'
import type { DetectedFormat, ImportView } from './views/imports'

export function hasEnded({ status }: Pick<ImportView, 'status'>): boolean {
  return status === 'done' || status === 'failed' || status === 'cancelled'
}

/** Names an import after the files and folders that were chosen for it. */
export function nameOfChoice([first = 'upload', ...others]: readonly string[]): string {
  return others.length === 0 ? first : `${first} and ${counted(others.length, 'other')}`
}

/** "ChatGPT export (3 files, zip)". */
export function describeFormat({ label, files, details }: DetectedFormat): string {
  const notes = files > 1 ? [counted(files, 'file'), ...details] : details
  return notes.length > 0 ? `${label} (${notes.join(', ')})` : label
}

/** "2 lines", "1 row", or "3 items" if they are of several kinds. */
export function countSkipped({ skipped, skippedCount }: Pick<ImportView, 'skipped' | 'skippedCount'>): string {
  const kind = ['line', 'row'].find((noun) => skipped.every(({ where }) => where.replace(/ \d+$/, '').endsWith(noun)))
  return counted(skippedCount, kind ?? 'item')
}
