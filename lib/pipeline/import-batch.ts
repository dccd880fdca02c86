import type { DetectedFormat } from '@/lib/client/api'
import { unique } from '@/lib/common/collections'
import type { Scope } from '@/lib/common/scope'
import { storable } from '@/lib/common/text'
import type { IncomingConversation } from '@/lib/conversations/incoming'
import { storeConversations } from '@/lib/conversations/store'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import type { Import } from '@/lib/db/generated/client'
import { detectedSchema, skippedSchema } from '@/lib/importers/import-views'
import type { Detected, ReadItem, Skipped } from '@/lib/importers/items'
import { type Waking, wakeWatches } from '@/lib/observer/watch-store'

// A batch is one transaction, during which the embedded database answers nobody else.
const BATCH_MESSAGES = 400
const BATCH_CHARACTERS = 500_000
const LISTED_SKIPS = 1000

function withDetected(formats: DetectedFormat[], { format, label, details }: Detected): DetectedFormat[] {
  const known = formats.find((each) => each.label === label)
  if (!known) return [...formats, { format, label, files: 1, details }]
  const grown = { ...known, files: known.files + 1, details: unique([...known.details, ...details]) }
  return formats.map((each) => (each === known ? grown : each))
}

/** What a reader has found since the last save. */
export class ImportBatch {
  private readonly conversations: IncomingConversation[] = []
  /** The places of those from a log that was read before. They are counted only if they are new. */
  private readonly continued = new Set<number>()
  private readonly detected: Detected[] = []
  private readonly skipped: Skipped[] = []
  private skippedCount = 0
  private messages = 0
  private characters = 0

  get full(): boolean {
    return this.messages >= BATCH_MESSAGES || this.characters >= BATCH_CHARACTERS
  }

  add(item: ReadItem, { continued = false } = {}): void {
    if (item.kind === 'detected') this.detected.push(item.detected)
    if (item.kind === 'skipped') {
      const { where, reason } = item.skipped
      if (this.skippedCount < LISTED_SKIPS) this.skipped.push({ where: storable(where), reason: storable(reason) })
      this.skippedCount += 1
    }
    if (item.kind === 'conversation') {
      if (continued) this.continued.add(this.conversations.length)
      this.conversations.push(item.conversation)
      this.messages += item.conversation.messages.length
      this.characters += item.characters
    }
  }

  /** Stores it and adds it to the import's counts, under the caller's lock. Resolves to the agents that it woke. */
  async save(scope: Scope, row: Import, kind: 'import' | 'watch', waking: Waking, now: Date): Promise<string[]> {
    const source = { kind, importId: row.id, restore: row.restore, sample: row.sample }
    const { results, grown, createdAgentIds } = await storeConversations(scope, this.conversations, source, now)
    const woken = await wakeWatches(scope, grown, waking, now)
    const filed = results.filter((result) => result !== null)
    const uncounted = results.filter((result, index) => result?.begun || !this.continued.has(index))

    await db().import.update({
      where: { id: row.id },
      data: {
        detected: this.detected.reduce(withDetected, detectedSchema.parse(row.detected)),
        skipped: [...skippedSchema.parse(row.skipped), ...this.skipped].slice(0, LISTED_SKIPS),
        skippedCount: { increment: this.skippedCount },
        conversations: { increment: uncounted.length },
        added: { increment: uncounted.filter((result) => result && result.added > 0).length },
        deleted: { increment: uncounted.filter((result) => result === null).length },
        messages: { increment: filed.reduce((sum, { added }) => sum + added, 0) },
        masked: { increment: filed.reduce((sum, { masked }) => sum + masked, 0) },
        agentIds: unique([...row.agentIds, ...filed.map(({ agentId }) => agentId), ...woken]),
        createdAgentIds: unique([...row.createdAgentIds, ...createdAgentIds]),
      },
    })
    await announce(scope, { topic: 'imports' })
    return woken
  }
}
