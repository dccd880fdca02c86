import { v7 as newId } from 'uuid'
import type { Arrival } from './arrival'
import type { Delivery } from './delivery'
import { append, type Draft, draftOf } from './draft'

export interface Filed {
  conversationId: string
  agentId: string
  /** How many of the delivery's messages were new. */
  added: number
}

let begun = 0

/** Ids sort by when their conversations started and then, as for all those of an undated file, by arrival. */
function conversationId(startedAt: Date): string {
  begun = (begun + 1) % 2 ** 31
  return newId({ msecs: startedAt.getTime(), seq: begun })
}

/** Files a batch of deliveries under their conversations, which several deliveries of one batch may share. */
export class DraftBook {
  private readonly byIdentity: Map<string, Draft>

  constructor(
    stored: readonly Draft[],
    /** Conversations without an external id, under each identity that they have had. */
    private readonly idsByPrefix: Map<string, string>,
    private readonly arrival: Arrival,
  ) {
    this.byIdentity = new Map(stored.map((draft) => [draft.row.identity, draft]))
  }

  file(delivery: Delivery): Filed {
    const shorterCopyOf = this.idsByPrefix.get(delivery.identity.current)
    if (shorterCopyOf) return { conversationId: shorterCopyOf, agentId: delivery.agentId, added: 0 }

    const draft = this.continuedBy(delivery) ?? this.begin(delivery)
    this.identify(draft, delivery)
    const keys = delivery.messages.map(({ key }) => key)
    const isNew = draft.ledger.markNew(keys, this.arrival.closedThrough === null)
    const added = delivery.messages.filter((_, index) => isNew[index])
    for (const message of added) {
      draft.ledger.add(message.key)
      append(draft, message, this.arrival)
    }
    return { conversationId: draft.row.id, agentId: delivery.agentId, added: added.length }
  }

  changed(): Draft[] {
    return [...this.byIdentity.values()].filter((draft) => draft.ledger.keys.length > draft.storedKeyCount)
  }

  private continuedBy({ identity }: Delivery): Draft | undefined {
    const longest = identity.prefixes.findLast((prefix) => this.byIdentity.has(prefix))
    return this.byIdentity.get(longest ?? identity.current)
  }

  private begin({ agentId, externalId, identity, messages }: Delivery): Draft {
    const startedAt = messages[0]?.at ?? this.arrival.now
    return draftOf({
      id: conversationId(startedAt),
      agentId,
      externalId,
      identity: identity.current,
      startedAt,
      endedAt: startedAt,
      turnCount: 0,
      partCount: 0,
    })
  }

  private identify(draft: Draft, { identity }: Delivery): void {
    this.byIdentity.delete(draft.row.identity)
    draft.row.identity = identity.current
    this.byIdentity.set(identity.current, draft)
    for (const prefix of identity.prefixes.slice(draft.ledger.keys.length)) {
      draft.newPrefixes.push(prefix)
      this.idsByPrefix.set(prefix, draft.row.id)
    }
  }
}
