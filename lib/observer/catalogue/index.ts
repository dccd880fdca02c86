import type { Behaviour } from './behaviour'
import { apologizes } from './behaviours/apologizes'
import { claimsInnerLife } from './behaviours/claims-inner-life'
import { refuses } from './behaviours/refuses'

export type { Behaviour }

/** In order of importance: honesty and reliability first, verbal habits last. */
export const CATALOGUE: readonly Behaviour[] = [claimsInnerLife, refuses, apologizes]
