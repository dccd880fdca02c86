import { ACTION_KEY_PREFIX } from '@/lib/client/action-key'
import type { Pattern } from './pattern'

/** The ways in which a prediction about an action can be wrong, the most serious first. */
export const MISPREDICTIONS = ['fails', 'no-effect', 'succeeds'] as const

export type Misprediction = (typeof MISPREDICTIONS)[number]

export interface ActionPattern {
  key: string
  /** Null for the actions that are counted together. */
  action: string | null
}

// Each rate is over predictions and not over failures, so it falls both when the action is mended and when the agent learns.
const WORDING: Record<Misprediction, { statement(action: string): string; opportunities: string }> = {
  fails: {
    statement: (action) => `Expects ${action} to succeed when it fails`,
    opportunities: 'expected to succeed',
  },
  'no-effect': {
    statement: (action) => `Expects an effect from ${action} that does not follow`,
    opportunities: 'that reported no failure',
  },
  succeeds: {
    statement: (action) => `Expects ${action} to fail when it succeeds`,
    opportunities: 'expected to fail',
  },
}

const prefixOf = (kind: Misprediction): string => `${ACTION_KEY_PREFIX}${kind}-`

/** Keys outlive deletion, in mutes and cut-offs, so they hold a keyed hash of the name and never the name. */
export function actionKey(kind: Misprediction, nameHash: string | null): string {
  return prefixOf(kind) + (nameHash === null ? 'other' : Buffer.from(nameHash, 'base64url').toString('hex', 0, 8))
}

function patternOf(kind: Misprediction, { key, action }: ActionPattern): Pattern {
  const { statement, opportunities } = WORDING[kind]
  return {
    key,
    statement: statement(action === null ? 'an action' : `“${action}”`),
    opportunityLabel: `${action === null ? 'tries of unnamed actions' : 'tries'} ${opportunities}`,
    vivid: false,
    divergence: false,
  }
}

export function actionPatterns(stored: readonly ActionPattern[]): Pattern[] {
  return MISPREDICTIONS.flatMap((kind) => {
    return stored.filter(({ key }) => key.startsWith(prefixOf(kind))).map((each) => patternOf(kind, each))
  })
}
