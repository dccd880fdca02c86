import type { UserText } from '../injected-text'

const OPENINGS = ['# AGENTS.md', 'Warning: apply_patch was requested via']
const TAGS = `environment_context user_instructions skill turn_aborted subagent_notification user_shell_command
  recommended_plugins hook_prompt user_action image`.split(/\s+/)
const TAG = /^<\/?([a-z_]+)[\s>]/

/** The editor extension puts what is open in the editor above the person's words. */
const EDITOR_CONTEXT = /^# (Context from my IDE setup|Files mentioned by the user):/
const REQUEST = '## My request for Codex:'

/** `isTyped` is for the stream of events, in which Codex logs what the person sent and little else. */
export function splitCodexText(text: string, isTyped: boolean): UserText {
  const trimmed = text.trim()
  const tag = TAG.exec(trimmed)?.[1] ?? ''
  // New kinds keep coming, and so far each is one element with a name in snake case.
  const isNewKind = !isTyped && tag.includes('_') && trimmed.endsWith(`</${tag}>`)
  if (isNewKind || TAGS.includes(tag) || OPENINGS.some((opening) => trimmed.startsWith(opening))) {
    return { injected: text, spoken: '', personActed: false }
  }
  const request = EDITOR_CONTEXT.test(trimmed) ? text.indexOf(REQUEST) : -1
  if (request === -1) return { injected: '', spoken: text, personActed: true }
  return { injected: text.slice(0, request), spoken: text.slice(request + REQUEST.length).trim(), personActed: true }
}
