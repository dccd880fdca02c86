import type { Part, SpeakerKind } from './turn'

export type NewPart = Omit<Part, 'id'>

/** A message as every reader hands it over, whatever its source's format. Its text is already storable. */
export interface Message {
  /** Its id in the source. */
  id: string | null
  from: SpeakerKind | 'tool'
  /** The person's name, or the name of a sibling that spoke in place of the conversation's agent. */
  name: string | null
  model: string | null
  /** The time that the source gave for this very message. */
  statedAt: Date | null
  parts: NewPart[]
}

export interface IncomingConversation {
  externalId: string | null
  agent: string
  /** Shared by a session and its forks. A message that one of them holds is not stored again in another. */
  lineage?: string
  /** The time of the messages before the first that states one. Unlike `statedAt`, it is no part of their keys. */
  startedAt?: Date | null
  messages: Message[]
}
