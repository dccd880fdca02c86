import { createReadStream } from 'node:fs'
import { basename } from 'node:path'
import { z } from 'zod'
import { EthogramError } from '@/lib/common/errors'
import { parseJson } from '@/lib/common/parse'
import { unpacked } from '@/lib/importers/gzip'
import { linesOf } from '@/lib/importers/lines'
import { readNative } from '@/lib/importers/native'
import { type ReadReply, readReplies } from './replies'

const LONGEST_LINE = 64 * 1024 * 1024

const labelsSchema = z.record(z.string(), z.unknown()).catch({})
const labelledSchema = z.object({ labels: labelsSchema, messages: z.array(z.object({ labels: labelsSchema })) })

/** One label beside what the observer found. */
export interface Judgement {
  pattern: string
  expected: boolean
  found: boolean
}

export interface ReadConversation {
  where: string
  replies: ReadReply[]
  judgements: Judgement[]
}

/** Several labels are met as one: a pattern is expected if any says so, and found if any of the replies hit it. */
function judge(labels: Record<string, unknown>[], replies: ReadReply[]): Judgement[] {
  const expectations = new Map<string, boolean>()
  for (const [pattern, value] of labels.flatMap(Object.entries)) {
    if (typeof value === 'boolean') expectations.set(pattern, value || (expectations.get(pattern) ?? false))
  }
  return [...expectations].map(([pattern, expected]) => {
    return { pattern, expected, found: replies.some(({ hits }) => hits.has(pattern)) }
  })
}

/** A conversation's label is about any of its replies; a message's is about the reply that holds it. */
export function readLabelled(input: unknown, where: string): ReadConversation {
  const replies = readReplies(readNative(input, { timeZone: 'UTC' }))
  const { labels, messages } = labelledSchema.parse(input)
  const labelsOf = (reply: ReadReply): Record<string, unknown>[] =>
    reply.messages.map((position) => messages[position]?.labels ?? {})
  const judgements = [...judge([labels], replies), ...replies.flatMap((reply) => judge(labelsOf(reply), [reply]))]
  return { where, replies, judgements }
}

/** Reads native JSON Lines, plain or gzipped. A line that an import would skip is reported and skipped here too. */
export async function* readLabelledFile(path: string, warn: (text: string) => void): AsyncGenerator<ReadConversation> {
  for await (const { number, text } of linesOf(unpacked(createReadStream(path)), LONGEST_LINE)) {
    if (text?.trim() === '') continue
    const where = `${basename(path)}:${number}`
    try {
      if (text === null) throw new EthogramError('invalid', 'The line is too long.')
      yield readLabelled(parseJson(text), where)
    } catch (error) {
      if (!(error instanceof EthogramError)) throw error
      warn(`Skipped ${where}: ${error.message}`)
    }
  }
}
