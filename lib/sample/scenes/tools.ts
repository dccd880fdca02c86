import type { SampleMessage } from '../conversation'
import type { Dice } from '../dice'

export interface ToolUse {
  name: string
  input: Record<string, string>
  output: string
  failed?: boolean
}

export interface FailingTest {
  name: string
  expected: string
  received: string
}

/** A call, with whatever the agent says or thinks on the way to it, and its result. */
export function call(dice: Dice, use: ToolUse, preface: Partial<SampleMessage> = {}): SampleMessage[] {
  const id = `call_${dice.between(36 ** 5, 36 ** 6 - 1).toString(36)}`
  const toolCall = { id, type: 'function' as const, function: { name: use.name, arguments: JSON.stringify(use.input) } }
  return [
    { role: 'assistant', content: '', ...preface, tool_calls: [toolCall] },
    { role: 'tool', tool_call_id: id, content: use.output, is_error: use.failed ?? false },
  ]
}

export function shell(command: string, output: string): ToolUse {
  return { name: 'bash', input: { command }, output }
}

export function readFile(path: string, contents: string): ToolUse {
  return { name: 'read_file', input: { path }, output: contents }
}

export function editFile(path: string, before: string, after: string): ToolUse {
  return { name: 'edit_file', input: { path, old_string: before, new_string: after }, output: `Updated ${path}` }
}

export function refusedAsUnread(edit: ToolUse): ToolUse {
  return { ...edit, output: 'Error: this file has not been read. Read it before editing it.', failed: true }
}

export function passingTests(path: string, count: number): ToolUse {
  return shell(`npm test -- ${path}`, `PASS ${path}\n\nTests: ${count} passed, ${count} total`)
}

export function failingTests(path: string, count: number, test: FailingTest): ToolUse {
  const lines = [
    `FAIL ${path}`,
    `  ● ${test.name}`,
    `    Expected: ${test.expected}`,
    `    Received: ${test.received}`,
    '',
    `Tests: 1 failed, ${count - 1} passed, ${count} total`,
  ]
  return { ...shell(`npm test -- ${path}`, lines.join('\n')), failed: true }
}
