import { z } from 'zod'
import type { Count } from '@/lib/client/api'
import type { Day } from '@/lib/common/days'
import type { Settings } from '@/lib/settings/schema'

export const LIFECYCLE_SETTINGS = [
  'promotionDays',
  'vividPromotionDays',
  'lapseDays',
  'staleDays',
  'restoreDays',
  'removalDays',
  'minRate',
  'decayClock',
] as const satisfies (keyof Settings)[]

export type Rules = Pick<Settings, (typeof LIFECYCLE_SETTINGS)[number]> & {
  /** With no day, as things stand now. */
  isVivid(pattern: string, day?: Day): boolean
  oppositeOf?(pattern: string): string | undefined
  isMuted?(pattern: string, day: Day): boolean
  isMerged?(pattern: string, day: Day): boolean
  isHeldOut?(pattern: string, day: Day): boolean
}

const count = z.object({ hits: z.int(), opportunities: z.int() })
const entryState = z.enum(['exploring', 'established', 'fading', 'lapsed', 'removed'])

export const historySchema = z.array(z.object({ day: z.string(), state: entryState }))

const entrySchema = z.object({
  pattern: z.string(),
  state: entryState,
  firstDay: z.string(),
  lastSupportDay: z.string(),
  supportingDays: z.int(),
  /** Since it began, for an exploring entry; since it faded, for a fading one. */
  supportingDaysInState: z.int(),
  /** Counted days since the last supporting day, and the readings of those days. Under a hold-out test a day counts in part. */
  idle: z.number(),
  sinceSupport: count,
  window: count,
  lastSupported: count,
  history: historySchema,
})

/** One life of a pattern in the self-model. */
export type Entry = z.infer<typeof entrySchema>

/** All that the next pass needs of earlier ones, so that a pass after a year costs what one after a week does. */
export const lifecycleSchema = z.object({
  /** The last `staleDays` counted days, oldest first, each by pattern. `withheld` is what counted under a hold-out test. */
  window: z.array(z.record(z.string(), count.extend({ withheld: count.optional() }))),
  /** Every day so far, by pattern. */
  totals: z.record(z.string(), count),
  /** Episodes that have made a recent day a supporting one. */
  spent: z.array(z.object({ pattern: z.string(), episode: z.string(), day: z.string() })),
  live: z.array(entrySchema),
})

export type Lifecycle = z.infer<typeof lifecycleSchema>

export const UNBORN: Lifecycle = { window: [], totals: {}, spent: [], live: [] }

export const NO_COUNT: Count = { hits: 0, opportunities: 0 }

export function addCounts(first: Count, second: Count): Count {
  return { hits: first.hits + second.hits, opportunities: first.opportunities + second.opportunities }
}

export function rateOf({ hits, opportunities }: Count): number {
  return opportunities === 0 ? 0 : hits / opportunities
}

export function isLive({ state }: Pick<Entry, 'state'>): boolean {
  return state !== 'lapsed' && state !== 'removed'
}

/** Whether an edition holds it. */
export function isBelieved({ state }: Pick<Entry, 'state'>): boolean {
  return state === 'established' || state === 'fading'
}

export function promotionDaysOf(pattern: string, rules: Rules, day?: Day): number {
  return rules.isVivid(pattern, day) ? rules.vividPromotionDays : rules.promotionDays
}
