import type { PartKind } from '@/lib/client/views/conversations'

export type SpeakerKind = 'person' | 'agent' | 'system'

export type { PartKind }

/** How text came in: sent as it was said, from an uploaded file, or from a watched folder. */
export type Origin = 'live' | 'import' | 'watch'

export interface Part {
  id: string
  kind: PartKind
  /** For a tool call, its arguments as the agent wrote them. */
  text: string
  /** The name of the core or tool. A result that was delivered apart from its call may have none. */
  name: string | null
  /** Pairs a result with the latest earlier call that has the same id. Sources reuse ids. */
  callId: string | null
  /** The tool's own flag on a result, or null if it gave none. */
  isError: boolean | null
}

/** One speaker's consecutive output. An agent's turn is a reply, and holds the results of its tool calls. */
export interface Turn {
  id: string
  speakerKind: SpeakerKind
  /** Set on replies. */
  agentId: string | null
  parts: Part[]
}
