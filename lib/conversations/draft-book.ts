import { v7 as newId } from 'uuid'
import { groupBy } from '@/lib/common/collections'
import type { Arrival } from './arrival'
import type { Delivery, KeyedMessage } from './delivery'
import { append, type Draft, draftOf } from './draft'

export interface Filed {
  conversationId: string
  agentId: string
  /** How many of the delivery's messages were new. */
  added: number
  /** How many secrets were masked in them. */
  masked: number
  /** The conversation was not here before. */
  begun: boolean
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
  private readonly byLineage: Map<string | null, Draft[]>

  constructor(
    stored: readonly Draft[],
    /** Conversations without an external id, under each identity that they have had. */
    private readonly idsByPrefix: Map<string, string>,
    private readonly arrival: Arrival,
  ) {
    this.byIdentity = new Map(stored.map((draft) => [draft.row.identity, draft]))
    this.byLineage = groupBy(stored, (draft) => draft.row.lineage)
  }

  file(delivery: Delivery): Filed {
    const shorterCopyOf = this.idsByPrefix.get(delivery.identity.current)
    if (shorterCopyOf)
      return { conversationId: shorterCopyOf, agentId: delivery.agentId, added: 0, masked: 0, begun: false }

    const draft = this.continuedBy(delivery) ?? this.begin(delivery)
    const keys = delivery.messages.map(({ key }) => key)
    const isNew = draft.ledger.markNew(keys, this.arrival.origin !== 'live')
    const unknown = delivery.messages.filter((_, index) => isNew[index])
    const holders = unknown.map((message) => this.forkHolding(message, draft))
    const added = holders.filter((holder) => !holder).length
    const begun = draft.ledger.keys.length === 0
    const filed = { conversationId: draft.row.id, agentId: delivery.agentId, added, masked: 0, begun }
    if (begun && added === 0 && holders[0]) {
      return { ...filed, conversationId: holders[0].row.id, begun: false }
    }

    this.identify(draft, delivery)
    for (const [index, message] of unknown.entries()) {
      // A copied message is entered without its text, so that it stays out if its first holder is deleted.
      const parts = holders[index] ? [] : message.parts
      draft.ledger.add(message.key)
      if (draft.row.lineage && message.key.id && parts.length > 0) draft.heldIds.add(message.key.id)
      filed.masked += append(draft, { ...message, parts }, this.arrival)
    }
    return filed
  }

  has(delivery: Delivery): boolean {
    return this.continuedBy(delivery) !== undefined
  }

  changed(): Draft[] {
    return [...this.byIdentity.values()].filter((draft) => draft.ledger.keys.length > draft.stored.keys)
  }

  private forkHolding({ key }: KeyedMessage, draft: Draft): Draft | undefined {
    if (draft.row.lineage === null) return undefined
    return this.byLineage.get(draft.row.lineage)?.find((other) => other !== draft && other.heldIds.has(key.id))
  }

  private continuedBy({ identity }: Delivery): Draft | undefined {
    const longest = identity.prefixes.findLast((prefix) => this.byIdentity.has(prefix))
    return this.byIdentity.get(longest ?? identity.current)
  }

  private begin({ agentId, externalId, identity, lineage, messages }: Delivery): Draft {
    const startedAt = messages[0]?.at ?? this.arrival.now
    const draft = draftOf({
      id: conversationId(startedAt),
      agentId,
      externalId,
      identity: identity.current,
      lineage,
      startedAt,
      endedAt: startedAt,
      turnCount: 0,
      partCount: 0,
    })
    if (lineage !== null) this.byLineage.set(lineage, [...(this.byLineage.get(lineage) ?? []), draft])
    return draft
  }

  private identify(draft: Draft, { identity }: Delivery): void {
    this.byIdentity.delete(draft.row.identity)
    draft.row.identity = identity.current
    this.byIdentity.set(identity.current, draft)
    const known = draft.ledger.keys.length
    for (const [index, hash] of identity.prefixes.slice(known).entries()) {
      draft.newPrefixes.push({ hash, position: known + index })
      this.idsByPrefix.set(hash, draft.row.id)
    }
  }
}
