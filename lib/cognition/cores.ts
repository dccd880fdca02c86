import { z } from 'zod'
import { CORE_BOUNDS, type Core } from '@/lib/client/views/chat'
import { storable } from '@/lib/common/text'

export const STANDARD_CORES: Core[] = [
  {
    name: 'reasoning',
    temperament: 'You are methodical. Work out what is being asked, and what the right answer is, step by step.',
  },
  {
    name: 'critic',
    temperament:
      'You are sceptical. Name what is uncertain, what is being assumed, and how the obvious answer could be wrong. If you see nothing to doubt, say so.',
  },
  {
    name: 'empathy',
    temperament: 'You are attentive to people. Say what this person seems to need, and what tone would serve them.',
  },
]

const { fewest, most, nameLength, temperamentLength } = CORE_BOUNDS

const coreSchema = z.strictObject({
  name: z
    .string()
    .trim()
    .min(1, 'A core needs a name')
    .max(nameLength)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'A core’s name cannot hold control characters'),
  temperament: z.string().trim().min(1, 'A core needs a temperament').max(temperamentLength).transform(storable),
})

function differIn(field: keyof Core): (cores: Core[]) => boolean {
  return (cores) => new Set(cores.map((core) => core[field].toLowerCase())).size === cores.length
}

export const coresSchema = z
  .array(coreSchema)
  .min(fewest, `An agent has at least ${fewest} cores`)
  .max(most, `An agent has at most ${most} cores`)
  .refine(differIn('name'), 'Two cores have the same name')
  .refine(differIn('temperament'), 'Two cores have the same temperament')
