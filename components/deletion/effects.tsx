import type { ReactNode } from 'react'
import type { DeletionReceipt } from '@/lib/client/api'
import { describeCounts } from './describe'
import { EntryChanges } from './entry-changes'

/** A preview and its receipt read alike, so that one can be checked against the other. */
export function Effects({ receipt }: { receipt: DeletionReceipt }): ReactNode {
  const verb = receipt.id === null ? 'Removes' : 'Removed'
  return (
    <div role="status" className="mt-4 rounded-lg border bg-paper px-4 py-3">
      <p className="font-medium">
        {verb} {describeCounts(receipt.counts) || 'no conversations, notes or entries'}.
      </p>
      <EntryChanges changes={receipt.changes} />
    </div>
  )
}
