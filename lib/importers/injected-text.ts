// Coding harnesses write under the user's role. These are the marks by which their text can be told from a person's.

const NOTICES = ['[Request interrupted', 'Stop hook feedback:', 'Operation stopped by hook', '<task-notification>']
const COMMAND_OUTPUT = '<local-command-'
const SLASH_COMMAND = /^<command-(name|message)>/
const WRAPPER = /^<(system-reminder|ide_opened_file|ide_selection)>/

export interface UserText {
  /** What the harness wrote. */
  injected: string
  /** What the person wrote. */
  spoken: string
  /** The person did something, if only to run a command, and so the agent's reply before it has ended. */
  personActed: boolean
}

export function splitUserText(text: string): UserText {
  let rest = text
  for (let tag = WRAPPER.exec(rest.trimStart()); tag; tag = WRAPPER.exec(rest.trimStart())) {
    const closing = `</${tag[1]}>`
    const end = rest.indexOf(closing)
    if (end === -1) break
    rest = rest.slice(end + closing.length).trimStart()
  }

  const opening = rest.trimStart()
  if (SLASH_COMMAND.test(opening)) return { injected: text, spoken: '', personActed: true }
  if ([...NOTICES, COMMAND_OUTPUT].some((mark) => opening.startsWith(mark))) {
    return { injected: text, spoken: '', personActed: false }
  }
  return { injected: text.slice(0, text.length - rest.length), spoken: rest, personActed: rest !== '' }
}
