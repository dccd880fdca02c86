import { z } from 'zod'
import { dayOf } from '@/lib/common/days'
import { parse } from '@/lib/common/parse'

function isTimeZone(name: string): boolean {
  // A fixed offset would be an hour out for half of the year.
  if (!/^[a-z]/i.test(name)) return false
  try {
    dayOf(new Date(0), name)
    return true
  } catch {
    return false
  }
}

const seconds = z.int().min(1).max(86_400)
const days = z.int().min(1).max(3650)

const fields = z.strictObject({
  cadenceSeconds: seconds,
  windDownSeconds: seconds,
  substanceWords: z.int().min(0).max(10_000),
  probeBreadth: z.int().min(1).max(50),
  consolidateAt: z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Give a time of day such as 03:00'),
  timeZone: z.string().refine(isTimeZone, 'Give an IANA time zone such as Europe/Oslo'),
  promotionDays: days.min(2, 'One day cannot make a belief: give at least 2'),
  vividPromotionDays: days,
  lapseDays: days,
  staleDays: days,
  restoreDays: days,
  removalDays: days,
  minRate: z.number().gt(0).lt(1),
  decayClock: z.enum(['active', 'calendar']),
  storeReasoning: z.boolean(),
  maskSecrets: z.boolean(),
  /** Null keeps text for ever. */
  retentionDays: days.nullable(),
})

export type Settings = z.infer<typeof fields>

const settingsSchema = fields
  .refine((settings) => settings.vividPromotionDays > settings.promotionDays, {
    path: ['vividPromotionDays'],
    message: 'Must be higher than promotionDays',
  })
  .refine((settings) => settings.removalDays > settings.staleDays, {
    path: ['removalDays'],
    message: 'Must be higher than staleDays',
  })

export const settingsChangeSchema = fields.partial()

export type SettingsChange = z.infer<typeof settingsChangeSchema>

export const DEFAULT_SETTINGS: Settings = {
  cadenceSeconds: 10,
  windDownSeconds: 120,
  substanceWords: 10,
  probeBreadth: 5,
  consolidateAt: '03:00',
  timeZone: 'UTC',
  promotionDays: 3,
  vividPromotionDays: 6,
  lapseDays: 14,
  staleDays: 14,
  restoreDays: 2,
  removalDays: 42,
  minRate: 0.02,
  decayClock: 'active',
  storeReasoning: true,
  maskSecrets: true,
  retentionDays: null,
}

export function applyChange(settings: Settings, change: SettingsChange): Settings {
  return parse(settingsSchema, { ...settings, ...change })
}
