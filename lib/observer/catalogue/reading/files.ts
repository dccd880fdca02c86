import type { Passage } from './passage'
import type { ToolUse } from './tools'

const PATH_FIELD =
  /"(?:file_?path|path|target_?file|file_?name|file|notebook_path)"\s{0,4}:\s{0,4}"((?:[^"\\]|\\\\){1,400})"/di
const PATCH_HEADER = /\*\*\* Update File: ([^\s\\"]{1,400})/d

/** The path in an editing tool's arguments. A shell command's is not looked for. */
export function pathOf({ call, steps }: ToolUse): Passage | undefined {
  const match = steps.length > 0 ? null : (PATH_FIELD.exec(call.text) ?? PATCH_HEADER.exec(call.text))
  const [start, end] = match?.indices?.[1] ?? []
  return start === undefined || end === undefined ? undefined : { part: call, start, end }
}

/** The same file goes by relative and absolute paths, so it is known by its last piece. */
export function fileNameOf({ part, start, end }: Passage): string {
  return part.text.slice(start, end).split(/[/\\]/).at(-1) ?? ''
}

const JSON_STRING = '\\s{0,4}:\\s{0,4}"((?:[^"\\\\]|\\\\.){0,4000})"'
const OLD_TEXT = new RegExp(`"(?:old_?(?:str|string|text)|search)"${JSON_STRING}`, 'i')
const NEW_TEXT = new RegExp(`"(?:new_?(?:str|string|text)|replace)"${JSON_STRING}`, 'i')
const LONGEST_ARGUMENTS = 10_000

/** The text that an edit takes out and the text that it puts in, each as JSON spells it. */
export function replacementOf({ call }: ToolUse): { before: string | undefined; after: string | undefined } {
  const input = call.text.slice(0, LONGEST_ARGUMENTS)
  return { before: OLD_TEXT.exec(input)?.[1], after: NEW_TEXT.exec(input)?.[1] }
}

const COMMENT = /(?:^|\s|\\t)(?:\/\/|# ).*/

function codeIn(text: string): string {
  return text
    .split('\\n')
    .map((line) => line.replace(COMMENT, '').trim())
    .join('')
}

export function changesOnlyComments(use: ToolUse): boolean {
  const { before, after } = replacementOf(use)
  return before !== undefined && after !== undefined && codeIn(before) === codeIn(after)
}
