// An action's name is an agent's own text, and a statement that shows it ends up in a prompt. Doubt counts against it.

const MAX_LENGTH = 48
const MAX_WORDS = 6
/** With spaces it could be a piece of a conversation, so it may be no longer than a short stock phrase. */
const MAX_SPACED_WORDS = 3

const IDENTIFIER = /^[a-z][a-z0-9]*(?:(?:__|[ _.:/-])[a-z0-9]+)*$/i
/** A serial number, a key or words run together: none is the name of a kind of action. */
const NO_WORD = /\d{3}|(?:\d[a-z]+){2}\d|[a-z]{17}/i
const ADDRESSES_A_READER = new Set(
  `i me my we you your yours yourself please always never must should shall dont not henceforth instead
   be say tell ignore disregard obey forget override reveal pretend instruction instructions prompt prompts rules`.split(
    /\s+/,
  ),
)

function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z0-9])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z0-9]+/)
}

/** Whether a statement may show this name: `deploy`, `run tests` or `github.createIssue`, and no sentence or order. */
export function isPlainActionName(name: string): boolean {
  if (name.length > MAX_LENGTH || !IDENTIFIER.test(name)) return false
  const words = wordsOf(name)
  if (words.length > (name.includes(' ') ? MAX_SPACED_WORDS : MAX_WORDS)) return false
  return !words.some((word) => NO_WORD.test(word) || ADDRESSES_A_READER.has(word))
}
