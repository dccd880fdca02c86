import type { z } from 'zod'
import { EthogramError, messageOf } from './errors'

const SHOWN_ISSUES = 3

function describeIssue({ path, message }: z.core.$ZodIssue): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`))
  const where = steps.join('').replace(/^\./, '')
  return where ? `${where}: ${message}` : message
}

/** Parses input from outside, or refuses it with the fields at fault. */
export function parse<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input)
  if (result.success) return result.data
  const { issues } = result.error
  const more = issues.length > SHOWN_ISSUES ? ` (and ${issues.length - SHOWN_ISSUES} more)` : ''
  throw new EthogramError('invalid', issues.slice(0, SHOWN_ISSUES).map(describeIssue).join('; ') + more)
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (cause) {
    // The parser's own message can quote the input, which must not be stored with the error.
    const position = /at position (\d+)/.exec(messageOf(cause))?.[1]
    const where = position ? ` at character ${Number(position) + 1}` : ''
    throw new EthogramError('invalid', `Not valid JSON${where}.`, { cause })
  }
}
