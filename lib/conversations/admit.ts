import type { Scope } from '@/lib/common/scope'
import type { Delivery } from './delivery'
import type { DraftBook } from './draft-book'
import { findTombstones, liftTombstones, messageTombstone, messageTombstones } from './tombstones'

function tombstonesOfMessages({ identity, messages }: Delivery): string[] {
  return messages.map(({ key }, index) => messageTombstone(identity.prefixes[index] ?? identity.current, key))
}

function withoutDeletedMessages(delivery: Delivery, deleted: Set<string>): Delivery {
  if (deleted.size === 0) return delivery
  const isDeleted = tombstonesOfMessages(delivery).map((hash) => deleted.has(hash))
  const messages = delivery.messages.map((message, index) => (isDeleted[index] ? { ...message, parts: [] } : message))
  return { ...delivery, messages }
}

/** Each delivery without what a steward has deleted, or null if that is all of it. `restore` lets everything back in. */
export async function admit(
  scope: Scope,
  deliveries: Delivery[],
  book: DraftBook,
  restore: boolean,
): Promise<(Delivery | null)[]> {
  // A new fork of a deleted session would bring a copy of it. One that is already here holds no such copy.
  const against = deliveries.map((delivery) =>
    delivery.lineage === null || book.has(delivery) ? delivery.tombstones : [...delivery.tombstones, delivery.lineage],
  )
  if (restore) {
    await liftTombstones(scope, [...against.flat(), ...deliveries.flatMap(tombstonesOfMessages)])
    return deliveries
  }

  const found = await findTombstones(scope, against.flat())
  const deletedMessages = await messageTombstones(scope)
  return deliveries.map((delivery, index) =>
    against[index]?.some((hash) => found.has(hash)) ? null : withoutDeletedMessages(delivery, deletedMessages),
  )
}
