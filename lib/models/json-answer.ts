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

/** The outermost objects and lists among prose and fences. Null if one never closes. */
function bracketedIn(text: string): string[] | null {
  const found: string[] = []
  const opening = /\{\s*(?:["}]|$)|\[\s*(?:["{[\]]|$)/g
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const end = endOfValue(text, match.index)
    if (end === null) return null
    opening.lastIndex = end
    found.push(text.slice(match.index, end))
  }
  return found
}

/** No value for brackets in prose, or for JSON that is too broken to trust. */
function valuesOf(source: string): unknown[] {
  try {
    return [JSON.parse(source)]
  } catch {
    return []
  }
}

/** An object that holds nothing but empty lists, as a report of nothing does. */
const BLANK = /^\{(?:\s*"\w+"\s*:\s*\[\s*\]\s*,?)*\s*\}$/

/**
 * Prompts show the model what a report of nothing looks like, and it may repeat that anywhere. So cut-off JSON is
 * never mended, and such a report is believed only if the answer holds no other.
 */
export function readJsonAnswer<Schema extends z.ZodType>(
  text: string,
  schema: Schema,
  cutOff = false,
): { value: z.output<Schema> } | Fault {
  const sources = bracketedIn(text)
  // Under a schema, a model may pad a finished answer with white space up to its limit.
  if (!sources || (cutOff && sources[0] !== text)) return { cause: 'cut-off' }
  // A model that repeats the example or corrects itself gives its answer last.
  const results = sources
    .toReversed()
    .flatMap((source) => valuesOf(source).map((value) => ({ source, parsed: schema.safeParse(value) })))
  const answer = results.find(({ parsed }) => parsed.success) ?? results[0]
  if (!answer) return { cause: 'not-json' }

  const { source, parsed } = answer
  if (!parsed.success) return { cause: 'wrong-shape', detail: z.prettifyError(parsed.error).slice(0, 300) }
  const isInDoubt = BLANK.test(source) && sources.some((other) => other.includes('{') && !BLANK.test(other))
  return isInDoubt ? { cause: 'wrong-shape', detail: 'It held several answers that differ.' } : { value: parsed.data }
}
