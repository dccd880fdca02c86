import type { IncomingConversation } from '@/lib/conversations/incoming'
import { readSources } from '@/lib/importers/read-sources'
import { sourceOfBytes } from '@/lib/importers/source'
import { linesOf } from './spans'

/** Reads a file of these requests, one on each line, or of these bytes, as an import would. */
export async function readTraces(content: object[] | Uint8Array, agent?: string) {
  const bytes = Array.isArray(content) ? Buffer.from(content.map((each) => JSON.stringify(each)).join('\n')) : content
  const conversations: IncomingConversation[] = []
  const reasons: string[] = []
  for await (const item of readSources([sourceOfBytes('traces', bytes)], { timeZone: 'UTC', agent })) {
    if (item.kind === 'conversation') conversations.push(item.conversation)
    if (item.kind === 'skipped') reasons.push(item.skipped.reason)
  }
  const lines = conversations.map(({ messages }) => messages.flatMap(({ from, parts }) => linesOf(from, parts)))
  return { conversations, reasons, lines }
}
