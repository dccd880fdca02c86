import { z } from 'zod'
import { storable } from '@/lib/common/text'
import { keywordOf } from './keywords'

// Exports have no published schema and drift. A detail in an unexpected shape counts as absent; words never do.

export type Fields = Record<string, unknown>

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function detail<Schema extends z.ZodType>(schema: Schema) {
  return schema.nullish().catch(null)
}

export const words = z.string().nullish()

export const keyword = z.string().transform(keywordOf)

export const flag = detail(z.boolean())

export const time = detail(z.union([z.string(), z.number()]))

export const identifier = detail(
  z.union([z.string().max(1000), z.number()]).transform((id) => storable(String(id)).trim().normalize() || null),
)

export const label = detail(z.string().transform((text) => storable(text.trim().slice(0, 200)) || null))
