// How wordings are related. Each is a list of words in lower case.

export type Words = readonly string[]

export function startsWith(words: Words, start: Words): boolean {
  return start.every((word, index) => words[index] === word)
}

/** Where `longer` has one word more than `shorter`, between two of its words. Otherwise -1. */
export function insertionIn(longer: Words, shorter: Words): number {
  if (longer.length !== shorter.length + 1) return -1
  const at = shorter.findIndex((word, index) => longer[index] !== word)
  return at > 0 && startsWith(longer.slice(at + 1), shorter.slice(at)) ? at : -1
}

/** "You're right" and "you're absolutely right". */
export function areVariants(first: Words, second: Words): boolean {
  return insertionIn(first, second) > 0 || insertionIn(second, first) > 0
}

function holds(longer: Words, shorter: Words): boolean {
  return longer.some((_, index) => startsWith(longer.slice(index), shorter))
}

const SHARED_RUN = 3

/** Whether tracking both would count one habit twice: "let me check" and "let me check the". */
export function areRelated(first: Words, second: Words): boolean {
  const [shorter, longer] = first.length <= second.length ? [first, second] : [second, first]
  if (shorter.length === 1) return longer.length === 1 && longer[0] === shorter[0]
  if (areVariants(longer.slice(0, shorter.length + 1), shorter)) return true
  const run = Math.min(SHARED_RUN, shorter.length)
  return shorter.slice(run - 1).some((_, index) => holds(longer, shorter.slice(index, index + run)))
}
