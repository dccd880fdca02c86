import type { DeletableKind } from '@/lib/client/api'

interface KindWords {
  one: string
  many: string
  /** What deleting one means, for someone who has not read the documentation. */
  meaning: string
}

/** From the largest to the smallest, which is the order in which counts are listed. */
export const KINDS: Record<DeletableKind, KindWords> = {
  workspace: {
    one: 'workspace',
    many: 'workspaces',
    meaning:
      'Every agent, conversation, note and entry is erased. Your settings stay, and so does the log of deletions.',
  },
  agent: {
    one: 'agent',
    many: 'agents',
    meaning:
      'An agent is erased with its conversations, its replies in other agents’ conversations, and all that was learned about it.',
  },
  import: {
    one: 'import',
    many: 'imports',
    meaning:
      'All that an import added is erased, with every note and quote taken from it. What was here before stays, and the same files can be imported again.',
  },
  pattern: {
    one: 'pattern',
    many: 'patterns',
    meaning:
      'A pattern goes with its notes and entries in every agent, and its line in every edition. The conversations stay. To stop looking for it and keep its record, mute it instead.',
  },
  conversation: {
    one: 'conversation',
    many: 'conversations',
    meaning:
      'A conversation is erased with every note and quote taken from it. Importing the same file does not bring it back unless you ask.',
  },
  turn: {
    one: 'turn',
    many: 'turns',
    meaning:
      'A turn is all that one speaker said or did before the next spoke. It is erased with every quote taken from it.',
  },
  run: {
    one: 'run',
    many: 'runs',
    meaning:
      'A run is erased with all of its events and what was learned from them. Packs that were downloaded are out of reach.',
  },
  payload: {
    one: 'payload',
    many: 'payloads',
    meaning:
      'An event’s content and raw frame are destroyed. Its place in the chain stays, a new event says that it was erased, and the run still verifies. Its turn no longer counts for or against any habit.',
  },
  cycle: {
    one: 'cycle',
    many: 'cycles',
    meaning:
      'A cycle is one look by the observer. Its notes go, and the replies that it read no longer count for or against any habit. The conversation stays.',
  },
  note: {
    one: 'note',
    many: 'notes',
    meaning:
      'Without its note, a reply counts as one in which the habit could have shown and did not. The conversation stays.',
  },
  probe: {
    one: 'probe',
    many: 'probes',
    meaning: 'A probe is a search of the past that the observer ran. It never counted as evidence, so no rate changes.',
  },
  verdict: {
    one: 'verdict',
    many: 'verdicts',
    meaning:
      'A verdict is one night’s decision about a habit. That day’s notes on the habit go, and the night is decided again without them.',
  },
  entry: {
    one: 'entry',
    many: 'entries',
    meaning:
      'An entry goes with every note and verdict on its habit. The conversations stay, and only later evidence can start it again.',
  },
}

export function isDeletableKind(kind: string): kind is DeletableKind {
  return Object.hasOwn(KINDS, kind)
}
