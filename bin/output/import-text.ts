import type { ImportView } from '@/lib/client/api'
import { counted } from '@/lib/common/text'
import { printable } from './printable'

const LISTED_SKIPS = 20

export function importProgress({ filename, status, progress }: ImportView): string {
  const share = status === 'reading' || status === 'observing' ? ` ${Math.floor(progress * 100)}%` : ''
  return `${printable(filename)}: ${status}${share}`
}

export function importSummary(view: ImportView): string {
  const { conversations, added, deleted, skipped, skippedCount } = view
  if (view.status === 'failed') return printable(`${view.filename}: ${view.error}`)

  const known = conversations - added - deleted
  const outcomes = [
    `${counted(view.messages, 'message')} added`,
    known > 0 && `${counted(known, 'conversation')} already known`,
    deleted > 0 && `${counted(deleted, 'conversation')} deleted earlier and kept out (--restore lets them in)`,
    skippedCount > 0 && `${counted(skippedCount, 'line')} skipped`,
  ].filter(Boolean)
  const agents = view.agents.length > 0 ? ` of ${view.agents.join(', ')}` : ''
  const headline = `${view.filename}: ${counted(conversations, 'conversation')}${agents}; ${outcomes.join(', ')}.`

  const skips = skipped.slice(0, LISTED_SKIPS).map(({ where, reason }) => `  ${printable(`${where}: ${reason}`)}`)
  if (skippedCount > LISTED_SKIPS) skips.push(`  and ${skippedCount - LISTED_SKIPS} more`)
  return [printable(headline), ...skips].join('\n')
}
