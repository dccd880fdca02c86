import { formatNumber, plural } from '@/components/format/numbers'
import type { ImportView } from '@/lib/client/api'

export function describeFinished({ conversations, added, deleted, messages, masked }: ImportView): string {
  const known = conversations - added - deleted
  return [
    added > 0 ? `Added ${plural(added, 'conversation')} with ${plural(messages, 'message')}.` : 'Nothing new.',
    known > 0 && `${plural(known, 'conversation was', 'conversations were')} already here.`,
    deleted > 0 && `${formatNumber(deleted)} deleted earlier stayed out.`,
    masked > 0 && `${plural(masked, 'secret was', 'secrets were')} masked before storing.`,
  ]
    .filter(Boolean)
    .join(' ')
}

/** It left nothing to be said, so its habits can be shown straight away. */
export function finishedCleanly({ status, added, deleted, masked, skippedCount }: ImportView): boolean {
  return status === 'done' && added > 0 && deleted === 0 && masked === 0 && skippedCount === 0
}
