import { EthogramError } from '@/lib/common/errors'
import { jsonIn } from '@/lib/common/json'
import { type Fields, isFields } from '../fields'

const DEEPEST = 100

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {})

/** A field by its name in OTLP's JSON, or in the .proto files, which generic encoders keep. */
export function field(fields: Fields, name: string): unknown {
  return fields[name] ?? fields[name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)]
}

/** An `AnyValue` as plain JSON. Bytes are media, and are left out. */
export function plainValue(wrapped: unknown, depth = 0): unknown {
  if (depth > DEEPEST) throw new EthogramError('invalid', 'A value is nested too deeply.')
  if (!isFields(wrapped)) return wrapped
  const scalar = field(wrapped, 'stringValue') ?? field(wrapped, 'boolValue') ?? field(wrapped, 'doubleValue')
  if (scalar !== undefined) return scalar
  const integer = field(wrapped, 'intValue')
  if (integer !== undefined) return Number.isSafeInteger(Number(integer)) ? Number(integer) : integer
  const array = field(wrapped, 'arrayValue')
  if (isFields(array)) return listOf(array.values).map((each) => plainValue(each, depth + 1))
  const pairs = field(wrapped, 'kvlistValue')
  return isFields(pairs) ? attributesOf(pairs.values, depth + 1) : undefined
}

export function attributesOf(pairs: unknown, depth = 0): Fields {
  const entries = listOf(pairs).filter(isFields)
  return Object.fromEntries(entries.map(({ key, value }) => [String(key), plainValue(value, depth)]))
}

/** Attributes hold structures either as such or as JSON text. Undefined if the text is not whole JSON. */
export function structureOf(value: unknown): unknown {
  return typeof value === 'string' ? jsonIn(value) : value
}

/** The first of these values that is a string with something in it, or a number. */
export function firstText(...values: unknown[]): string | null {
  const found = values.find((value) => typeof value === 'number' || (typeof value === 'string' && value.trim() !== ''))
  return found === undefined ? null : String(found)
}

/** The items of a list that was flattened into `prefix.N.rest`, in numeric order, each by its `rest`. */
export function indexed(attributes: Fields, prefix: string): Fields[] {
  const items = new Map<number, [string, unknown][]>()
  for (const [key, value] of Object.entries(attributes)) {
    const match = key.startsWith(prefix) ? /^\.(\d+)\.(.+)/.exec(key.slice(prefix.length)) : null
    if (!match) continue
    const entries = items.get(Number(match[1])) ?? []
    entries.push([match[2] as string, value])
    items.set(Number(match[1]), entries)
  }
  return [...items].sort(([first], [second]) => first - second).map(([, entries]) => Object.fromEntries(entries))
}
