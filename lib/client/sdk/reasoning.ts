// The server imports this file too, so it imports nothing.

export const NOT_RECORDED = '[reasoning is not recorded]'

const FIELD = /^(?:reasoning(?:_?(?:content|text|details))?|thinking|chain_?of_?thought)$/i
const BLOCK_TYPES: unknown[] = ['reasoning', 'thinking', 'redacted_thinking']

/** A replacer for `JSON.stringify` that leaves out the fields and blocks in which providers put a model's reasoning. */
export function withoutReasoning(key: string, value: unknown): unknown {
  const holdsText = typeof value === 'string' || (typeof value === 'object' && value !== null)
  if (holdsText && FIELD.test(key)) return NOT_RECORDED
  const isBlock = typeof value === 'object' && value !== null && 'type' in value && BLOCK_TYPES.includes(value.type)
  return isBlock ? NOT_RECORDED : value
}
