/** A name or keyword without its case, width, accents, spacing and punctuation: `Created At` gives `createdat`. */
export function folded(word: string): string {
  if (/^[a-z_]*$/.test(word)) return word.replaceAll('_', '')
  return word
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
}

/** A type or role as a program would have written it: ` Tool_Use.` gives `tool_use`. */
export function keywordOf(word: string): string {
  return word.normalize('NFKC').trim().toLowerCase().replace(/[.:]$/, '')
}

export type Role = 'user' | 'assistant' | 'system' | 'tool'

const ROLE_WORDS: Record<Role, string> = {
  user: 'user human person customer client prompter you me visitor usr question',
  assistant:
    'assistant ai bot chatbot agent model gpt chatgpt claude gemini bard bing copilot llm aiassistant virtualagent answer',
  system: 'system developer context instruction instructions systemprompt',
  tool: 'tool function observation ipython toolresult toolresponse functionresponse functionresult',
}

const ROLES = new Map(
  Object.entries(ROLE_WORDS).flatMap(([role, words]) => words.split(' ').map((word) => [word, role as Role] as const)),
)

export function roleOf(word: string): Role | undefined {
  return ROLES.get(folded(word))
}

/** The usual names for a message's fields, folded, whether they are keys or column headers. The likelier come first. */
export const FIELD_NAMES = {
  role: 'role from sender speaker author authorrole senderrole speakerrole messagerole sendertype authortype who',
  text: 'content value text message body utterance msg messagetext messagecontent messagebody',
  time: 'createdat timestamp datetime createtime created sentat createdon messagetime ts time date',
  conversation:
    'conversationid chatid threadid sessionid dialogid dialogueid convid conversation chat thread session dialog dialogue',
  model: 'model modelname modelslug modelid',
  reasoning: 'reasoningcontent reasoning thinking thoughts',
} as const

export function namesOf(field: keyof typeof FIELD_NAMES): string[] {
  return FIELD_NAMES[field].split(' ')
}
