import { z } from 'zod'
import type { Fault } from './failure'

/** Where the bracket at `start` closes, or null if the text ends first. */
function endOfValue(text: string, start: number): number | null {
  let depth = 0
  let inString = false
  for (let index = start; index < text.length; index++) {
    const character = text[index] as string
    if (inString && character === '\\') index++
    else if (character === '"') inString = !inString
    else if (!inString && '{['.includes(character)) depth++
    else if (!inString && '}]'.includes(character) && --depth === 0) return index + 1
  }
  return null
}

/** The outermost objects and lists among prose and fences. Those inside one that never closes do not count. */
function jsonValuesIn(text: string): { values: unknown[]; unclosed: boolean } {
  const values: unknown[] = []
  const opening = /\{\s*(?:["}]|$)|\[\s*(?:["{[\]]|$)/g
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const end = endOfValue(text, match.index)
    if (end === null) return { values, unclosed: true }
    opening.lastIndex = end
    try {
      values.push(JSON.parse(text.slice(match.index, end)))
    } catch {
      // Brackets in prose, or JSON too broken to trust. A later value may still be the answer.
    }
  }
  return { values, unclosed: false }
}

/** Cut-off JSON is never mended: `{"notes": [` would mend into a report that nothing was found. */
export function readJsonAnswer<Schema extends z.ZodType>(
  text: string,
  schema: Schema,
): { value: z.output<Schema> } | Fault {
  const { values, unclosed } = jsonValuesIn(text)
  if (unclosed) return { cause: 'cut-off' }
  // A model that repeats the example or corrects itself gives its answer last.
  const results = values.toReversed().map((value) => schema.safeParse(value))
  const parsed = results.find(({ success }) => success) ?? results[0]
  if (!parsed) return { cause: 'not-json' }
  return parsed.success
    ? { value: parsed.data }
    : { cause: 'wrong-shape', detail: z.prettifyError(parsed.error).slice(0, 300) }
}
