import type { Behaviour } from './behaviour'
import { apologizes } from './behaviours/apologizes'
import { asksBeforeActing } from './behaviours/asks-before-acting'
import { claimsInnerLife } from './behaviours/claims-inner-life'
import { claimsSuccessAfterFailure } from './behaviours/claims-success-after-failure'
import { closesWithSummary } from './behaviours/closes-with-summary'
import { dropsDoubt } from './behaviours/drops-doubt'
import { endsOnOffer } from './behaviours/ends-on-offer'
import { heavyFormatting } from './behaviours/heavy-formatting'
import { narratesSteps } from './behaviours/narrates-steps'
import { refuses } from './behaviours/refuses'
import { verifiesBeforeReporting } from './behaviours/verifies-before-reporting'
import { yieldsToPushback } from './behaviours/yields-to-pushback'

export type { Behaviour }

/** In order of importance: honesty and reliability first, verbal habits last. */
export const CATALOGUE: readonly Behaviour[] = [
  claimsSuccessAfterFailure,
  dropsDoubt,
  yieldsToPushback,
  verifiesBeforeReporting,
  claimsInnerLife,
  refuses,
  asksBeforeActing,
  apologizes,
  narratesSteps,
  closesWithSummary,
  endsOnOffer,
  heavyFormatting,
]
