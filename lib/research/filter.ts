import { z } from 'zod'
import type { Period } from '@/lib/client/views/research'
import { storable } from '@/lib/common/text'

export const researchFilterSchema = z
  .object({ pattern: z.string().transform(storable), from: z.iso.date(), to: z.iso.date() })
  .partial()
  .refine(({ from, to }) => !from || !to || from <= to, { path: ['to'], message: 'The last day is before the first' })

export type ResearchFilter = z.infer<typeof researchFilterSchema>

/** The filter's days, with an open end made into one that every day lies within. */
export function daysOf({ from = '0000-01-01', to = '9999-12-31' }: ResearchFilter): Period {
  return { from, to }
}
