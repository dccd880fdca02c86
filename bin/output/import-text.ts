import type { ImportQuestion, ImportView } from '@/lib/client/api'
import { countSkipped, describeFormat } from '@/lib/client/imports'
import { groupBy } from '@/lib/common/collections'
import { counted } from '@/lib/common/text'
import { printable } from './printable'

const LISTED_REASONS = 20
const LISTED_PLACES = 3

export function importProgress({
  filename,
  status,
  progress,
}: Pick<ImportView, 'filename' | 'status' | 'progress'>): string {
  const isMeasured = status === 'uploading' || status === 'reading' || status === 'observing'
  return `${printable(filename)}: ${status}${isMeasured ? ` ${Math.floor(progress * 100)}%` : ''}`
}

/** A column's name comes from the file, and the flag is there to be pasted into a shell. */
function shellWord(text: string): string {
  return /^[\w=.:/-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`
}

function questionWithFlags({ id, file, text, choices }: ImportQuestion): string[] {
  const flags = choices.map(
    ({ value, label }) => `  ${printable(`--answer ${shellWord(`${id}=${value}`)}`)}  ${printable(label)}`,
  )
  return [printable(`${file}: ${text}`), ...flags]
}

export function questionPrompt({ file, text, choices }: ImportQuestion): string {
  const numbered = choices.map(({ label }, index) => `  ${index + 1}. ${printable(label)}`)
  return [printable(`${file}: ${text}`), ...numbered, 'Which number? '].join('\n')
}

function headline(view: ImportView): string {
  const { conversations, added, deleted, masked, skippedCount } = view
  const known = conversations - added - deleted
  const restoring = view.watched ? '' : ' (--restore lets them in)'
  const outcomes = [
    `${counted(view.messages, 'message')} added`,
    masked > 0 && `${counted(masked, 'secret')} masked`,
    known > 0 && `${counted(known, 'conversation')} already known`,
    deleted > 0 && `${counted(deleted, 'conversation')} deleted earlier and kept out${restoring}`,
    skippedCount > 0 && `${countSkipped(view)} skipped`,
  ].filter(Boolean)
  const agents = view.agents.length > 0 ? ` of ${view.agents.join(', ')}` : ''
  return printable(`${view.filename}: ${counted(conversations, 'conversation')}${agents}; ${outcomes.join(', ')}.`)
}

function skipLines({ skipped, skippedCount }: ImportView): string[] {
  const reasons = [...groupBy(skipped, ({ reason }) => reason)].slice(0, LISTED_REASONS)
  const lines = reasons.map(([reason, skips]) => {
    const places = skips.slice(0, LISTED_PLACES).map(({ where }) => where)
    const others = skips.length - places.length
    return `${places.join(', ')}${others > 0 ? ` and ${counted(others, 'other')}` : ''}: ${reason}`
  })
  const unlisted = skippedCount - reasons.flatMap(([, skips]) => skips).length
  return unlisted > 0 ? [...lines, `and ${unlisted} more`] : lines
}

export function importSummary(view: ImportView): string {
  const { status, questions, detected } = view
  if (questions.length > 0) {
    const advice = 'Nothing was imported. Run it again with an answer to each of these, keeping any earlier answers:'
    return [advice, ...questions.flatMap(questionWithFlags)].join('\n')
  }
  if (status === 'cancelled') return 'Cancelled. Nothing was imported.'
  if (status === 'failed') return printable(`${view.filename}: ${view.error}`)

  const details = skipLines(view)
  if (detected.length > 0) details.push(`Read as: ${detected.map(describeFormat).join('; ')}`)
  return [headline(view), ...details.map((line) => `  ${printable(line)}`)].join('\n')
}
