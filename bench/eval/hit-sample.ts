import type { Span } from '@/lib/evidence/claim'
import { seededDice } from '@/lib/sample/dice'
import type { ReadConversation } from './labelled'
import type { ReadReply } from './replies'

export interface SampleOptions {
  size: number
  seed: number
  /** Characters to show on each side of a quote. */
  context: number
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ')
}

function inContext({ role, partId, start, end, quote }: Span, { reply, prompt }: ReadReply, reach: number): string {
  const part = [...reply.parts, ...(prompt?.parts ?? [])].find(({ id }) => id === partId)
  const before = part?.text.slice(Math.max(0, start - reach), start) ?? ''
  const after = part?.text.slice(end, end + reach) ?? ''
  return `  ${role} ${part?.kind ?? 'earlier'}: ${oneLine(`${before}⟦${quote}⟧${after}`)}`
}

/** A seeded random sample of a pattern's hits, each with enough around it to be judged by reading. */
export function sampleHits(
  pattern: string,
  conversations: readonly ReadConversation[],
  options: SampleOptions,
): string {
  const hits = conversations.flatMap(({ where, replies }) =>
    replies.filter((read) => read.hits.has(pattern)).map((read) => ({ where, read })),
  )
  const dice = seededDice(options.seed)
  const drawn = Array.from({ length: Math.min(options.size, hits.length) }, () => dice.deal(hits))

  const lines = drawn.flatMap(({ where, read }, index) => {
    const asked = read.prompt?.parts.find(({ kind }) => kind === 'text')?.text ?? ''
    const spans = read.hits.get(pattern) ?? []
    return [
      `${index + 1}. ${where}, message ${(read.messages[0] ?? 0) + 1}`,
      `  after: ${oneLine(asked.slice(0, options.context))}`,
      ...spans.map((span) => inContext(span, read, options.context)),
    ]
  })
  return [`${pattern}: ${drawn.length} of ${hits.length} hits, seed ${options.seed}`, ...lines].join('\n')
}
