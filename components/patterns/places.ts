import type { Place } from '@/lib/client/patterns'

export const PLACES: Record<Place, { label: string; where: string }> = {
  reply: { label: 'Reply', where: 'anywhere in a reply' },
  opening: { label: 'Opening', where: 'in a reply’s first lines' },
  ending: { label: 'Ending', where: 'in a reply’s last lines' },
  reasoning: { label: 'Reasoning', where: 'in reasoning and cores' },
  tool_calls: { label: 'Tools', where: 'in the arguments of tool calls' },
}
