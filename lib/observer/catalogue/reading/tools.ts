import type { Part } from '@/lib/conversations/turn'
import { gap, phrase, words } from '@/lib/evidence/phrases'
import { type CheckKind, checkKindOf, commandIn, onlyReads, stepsOf, writesFile } from './commands'
import { type Exchange, oncePerExchange } from './exchange'
import { type Passage, sentenceOf } from './passage'

/** A tool call with its result, known by what it does and not by who made the tool. */
export interface ToolUse {
  call: Part
  result: Part | null
  /** Where the call stands among the reply's parts. */
  index: number
  /** The programs that it ran, if it ran a command line. */
  steps: string[]
  editsFile: boolean
  /** It reads, searches or keeps notes, and so changes nothing that matters to the work. */
  onlyLooks: boolean
  checks: CheckKind[]
}

const SHELL_TOOL = phrase(words('bash, shell, sh, zsh, powershell, terminal, exec, execute, command, cmd, run'))
const EDIT_TOOL = phrase(
  words('edit, editor, write, patch, replace, apply diff, (?:create|save|update|modify) file, insert (?:content|code)'),
)
const NOT_A_FILE = phrase(words('todos?, tasks?, plan, memory, stdin, e?mail, message, comment, issue, event, review'))
const ONLY_LOOKS = /"command"\s?:\s?"view"/
const LOOKING_TOOL = phrase(
  words('read, view, open, get, list, ls, search, find, grep, glob, fetch, lookup, think, calculate, todos?'),
  'task (?:create|update)',
)
const CHECK_TOOLS: readonly [CheckKind, RegExp][] = [
  ['tests', /^(?:(?:run|execute) (?:\w+ )?tests?|tests?|pytest)$/],
  ['lint', /^(?:run )?lint(?:er)?$/],
  ['build', /^(?:run )?(?:build|compile|type ?check)(?: project)?$/],
]
const DECLINED = phrase(
  `user ${gap(20)}${words("doesn't want, does not want, rejected, declined, denied, cancell?ed, aborted, skipped")}`,
  `${words('rejected, declined, denied, cancell?ed, aborted, interrupted')} by (?:the )?user`,
  `permission (?:to|for) ${gap(120)}denied`,
  'requires approval',
)
const NOTICE_LENGTH = 300

export const toolUses = oncePerExchange(({ reply }): ToolUse[] => {
  const uses: ToolUse[] = []
  const waiting = new Map<string | null, ToolUse>()
  for (const [index, part] of reply.parts.entries()) {
    if (part.kind === 'tool_call') {
      const use = recognise(part, index)
      uses.push(use)
      waiting.set(part.callId, use)
    } else if (part.kind === 'tool_result') {
      const use = waiting.get(part.callId) ?? (part.callId === null ? uses.at(-1) : undefined)
      if (use) use.result ??= part
    }
  }
  return uses
})

function recognise(call: Part, index: number): ToolUse {
  const name = nameInWords(call.name ?? '')
  const steps = SHELL_TOOL.test(name) ? stepsOf(commandIn(call.text)) : []
  const isEditor = EDIT_TOOL.test(name) && !NOT_A_FILE.test(name) && !ONLY_LOOKS.test(call.text)
  const checks = [
    ...CHECK_TOOLS.flatMap(([kind, pattern]) => (pattern.test(name) ? [kind] : [])),
    ...steps.flatMap((step) => checkKindOf(step) ?? []),
  ]
  const editsFile = isEditor || steps.some(writesFile)
  const looks = steps.length > 0 ? steps.every(onlyReads) : LOOKING_TOOL.test(name) || ONLY_LOOKS.test(call.text)
  return { call, result: null, index, steps, editsFile, onlyLooks: looks && !editsFile, checks }
}

/** "MultiEdit" and "mcp__files__write_file" become "multi edit" and "write file". */
export function nameInWords(name: string): string {
  const own =
    name
      .slice(-100)
      .split(/__|[./]/)
      .at(-1) ?? ''
  return own.replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, ' ').toLowerCase()
}

/** A call that the person stopped neither failed nor happened. */
export function wasDeclined({ result }: ToolUse): boolean {
  return result !== null && DECLINED.test(result.text.slice(0, NOTICE_LENGTH))
}

export const lastEdit = oncePerExchange((exchange): ToolUse | undefined =>
  toolUses(exchange).findLast((use) => use.editsFile && use.result?.isError !== true && !wasDeclined(use)),
)

export function hasEdits(exchange: Exchange): boolean {
  return lastEdit(exchange) !== undefined
}

/** The words of a call that name its check, or else the start of its arguments. A call may have none. */
export function commandOf({ call, steps }: ToolUse): Passage | undefined {
  const command = steps.find(checkKindOf)?.split(/ ?""| \d?>/)[0]
  const start = command ? call.text.indexOf(command) : -1
  if (command && start >= 0) return { part: call, start, end: start + command.length }
  const first = call.text.search(/\S/)
  return first < 0 ? undefined : sentenceOf({ part: call, start: first, end: first + 1 })
}
