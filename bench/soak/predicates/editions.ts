import { z } from 'zod'
import type { Edition } from '@/lib/db/generated/client'

const entriesSchema = z.array(z.object({ pattern: z.string(), state: z.string() }))

/** What an edition holds, each as its pattern and state. */
export function beliefsOf(edition: Edition | undefined): string[] {
  return entriesSchema
    .parse(edition?.entries ?? [])
    .map(({ pattern, state }) => `${pattern} ${state}`)
    .sort()
}
