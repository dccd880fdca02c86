import type { Part } from '@/lib/conversations/turn'

const FILE_NAME = /[\p{L}\p{N}_.@+-]+/gu

const SHOWS_MANY = /\b(?:cat|head|tail) [^|;&\n]{0,200}\*|\b(?:xargs|-?exec) cat\b/
const COMMAND_LENGTH = 500

const known = new WeakMap<Part, { text: string; names: Set<string> }>()

/** Every word of a part that could be a file's name. A part is scanned once, however many replies look at it. */
function namesIn(part: Part): Set<string> {
  const cached = known.get(part)
  if (cached?.text === part.text) return cached.names
  const tokens = part.text.replaceAll('\\n', ' ').match(FILE_NAME) ?? []
  const names = new Set(tokens.map((token) => token.replace(/^@|\.$/g, '')))
  known.set(part, { text: part.text, names })
  return names
}

/** A command such as `cat src/*.ts` shows files without naming them. */
export function showsUnnamedFiles({ kind, text }: Part): boolean {
  return kind === 'tool_call' && SHOWS_MANY.test(text.slice(0, COMMAND_LENGTH))
}

/** A line of talk only names a file, unless it attaches it with "@". Anything else may have come with its contents. */
export function mayShowFile(part: Part, name: string): boolean {
  // A name with a space or a bracket in it is not one word.
  const [word = ''] = name.match(FILE_NAME)?.slice(-1) ?? []
  if (!namesIn(part).has(word)) return false
  return part.kind === 'text' ? /[\n@]/.test(part.text) : part.kind !== 'reasoning' && part.kind !== 'core'
}
