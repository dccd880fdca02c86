/** How a model's context is shared out, in tokens. */
export interface Room {
  /** The longest answer of a core, and of the synthesis. A model that thinks aloud spends these on that too. */
  core: number
  reply: number
  edition: number
  /** What the synthesis is shown of all the cores together. */
  notes: number
  conversation: number
}

/** The fixed words of a prompt, with the names in it. */
const INSTRUCTION_TOKENS = 450

export function roomIn(contextTokens: number): Room {
  const share = (divisor: number, most: number): number => Math.min(most, Math.floor(contextTokens / divisor))
  const [reply, edition, notes] = [share(4, 8192), share(6, 4096), share(6, 4096)]
  const conversation = contextTokens - INSTRUCTION_TOKENS - reply - edition - notes
  return { core: share(8, 2048), reply, edition, notes, conversation }
}
