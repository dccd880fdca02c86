import { isFields } from '../fields'
import { otlp } from '../otlp/format'
import { chatgpt } from './chatgpt'
import { claudeAi } from './claude-ai'
import { claudeCode } from './claude-code'
import { codex } from './codex'
import type { Format } from './format'
import { messageList } from './message-list'
import { openWebUi } from './open-webui'
import { shareGpt } from './sharegpt'
import { singleMessages } from './single-messages'

/** The more particular come first, as the last three go by keys that the others may have too. */
const FORMATS: readonly Format[] = [
  otlp,
  chatgpt,
  claudeAi,
  openWebUi,
  codex,
  claudeCode,
  shareGpt,
  messageList,
  singleMessages,
]

/** `current` is the format of the file's earlier records. */
export function formatOf(value: unknown, current?: Format): Format | undefined {
  const format = FORMATS.find(({ recognises }) => recognises(value))
  // A lone message inside a log or an export is one of its own records.
  return format === singleMessages ? (current ?? format) : (format ?? current)
}

export const NO_FORMAT =
  'This is not a format that Ethogram reads: an export from ChatGPT, Claude.ai or Open WebUI, a Claude Code or Codex log, OpenTelemetry traces, JSON lists of "messages", ShareGPT, or a table with one message a row.'

/** What to do about JSON that is often taken for an export. */
export function adviceOn(value: unknown): string | undefined {
  if (!isFields(value)) return undefined
  if (Array.isArray(value.data_files)) {
    return 'This is the manifest of a Claude.ai export, and holds only links. Download the conversations zip that it names, and import that.'
  }
  if (value.type === 'thread.started') {
    return 'This is the output of codex exec --json, which lacks the prompts. Import the rollout from Codex’s sessions folder.'
  }
  return undefined
}
