import type { QuotedSpan } from '@/lib/client/api'
import { capitalise } from '@/lib/common/text'

/** Who said it, from the point of view of the observed `agent`. */
export function speakerOf({ speaker, partKind }: QuotedSpan, agent: string): string {
  if (partKind === 'tool_result') return 'tool'
  if (partKind === 'context' || speaker.kind === 'system') return 'system'
  return speaker.kind === 'person' ? 'person' : (speaker.name ?? agent)
}

/** Where a span comes from: "Ada’s reply", "Critic core", "The person". */
export function sourceOf({ speaker, partKind, partName }: QuotedSpan, agent: string): string {
  if (partKind === 'tool_result') return `Result of ${partName ?? 'a tool'}`
  if (partKind === 'context' || speaker.kind === 'system') return 'System prompt or injected text'
  if (speaker.kind === 'person') return 'The person'

  const name = speaker.name ?? agent
  const sibling = name === agent ? '' : ' (another agent)'
  switch (partKind) {
    case 'text':
      return `${name}’s reply${sibling}`
    case 'reasoning':
      return `${name}’s reasoning${sibling}`
    case 'tool_call':
      return `${name}’s call to ${partName ?? 'a tool'}${sibling}`
    case 'core':
      return partName ? `${capitalise(partName)} core${sibling}` : `A core of ${name}${sibling}`
  }
}
