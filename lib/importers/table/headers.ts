import { folded, namesOf } from '../keywords'

/** The folded headers that name each column beyond doubt. */
const HEADERS = {
  role: namesOf('role'),
  text: namesOf('text'),
  conversation: namesOf('conversation'),
  time: namesOf('time'),
  model: namesOf('model'),
  reasoning: namesOf('reasoning'),
  agent: ['agent', 'agentname', 'assistantname', 'botname'],
  name: ['name', 'username', 'speakername', 'sendername', 'authorname'],
  tool: ['tool', 'toolname'],
  callId: ['toolcallid', 'callid'],
  error: ['iserror'],
  turn: ['turn', 'turnindex', 'turnnumber', 'messageindex', 'messagenumber', 'sequence', 'seq'],
  prompt: ['prompt', 'question', 'instruction', 'input', 'query', 'user', 'human', 'usermessage'],
  reply: ['response', 'answer', 'output', 'completion', 'reply', 'assistant', 'assistantmessage'],
}

export type Field = keyof typeof HEADERS

export const FIELDS = Object.keys(HEADERS) as Field[]

/** The places of the columns whose headers name the field, the likeliest first. A unit in brackets is passed over. */
export function columnsFor(field: Field, headers: readonly string[]): number[] {
  const names = headers.map((header) => folded(header.slice(0, 100).replace(/\(.*\)\s*$/, '')))
  return HEADERS[field].flatMap((name) => names.flatMap((each, place) => (each === name ? [place] : [])))
}
