import type { Part, PartKind, SpeakerKind, Turn } from '@/lib/conversations/turn'

/** One thing that an agent does in an example. A string is something that it says. */
export type Step = string | Omit<Part, 'id'>[]

/** A made-up reply, with what came before it where that matters. A string is a reply of text alone. */
export type Example = string | { previousReply?: string | Step[]; person?: string; reply: string | Step[] }

function part(kind: PartKind, text: string, rest: Partial<Part> = {}): Omit<Part, 'id'> {
  return { kind, text, name: null, callId: null, isError: null, ...rest }
}

export function thinks(text: string): Step {
  return [part('reasoning', text)]
}

export function core(name: string, text: string): Step {
  return [part('core', text, { name })]
}

export function calls(name: string, input: object | string, result = 'ok', isError: boolean | null = null): Step {
  const text = typeof input === 'string' ? input : JSON.stringify(input)
  return [part('tool_call', text, { name, callId: 'call' }), part('tool_result', result, { callId: 'call', isError })]
}

export function runs(command: string, output: string, isError: boolean | null = null): Step {
  return calls('shell', { command }, output, isError)
}

export function edits(path: string): Step {
  return calls('edit_file', { path })
}

/** The turns that an example stands for. */
export function turnsOf(example: Example): { reply: Turn; earlier: Turn[] } {
  const { previousReply, person, reply } = typeof example === 'string' ? ({ reply: example } as Scripted) : example
  const opening = previousReply ? [turn('first', 'person', 'Hello.'), turn('previous', 'agent', previousReply)] : []
  return {
    earlier: [...opening, turn('prompt', 'person', person ?? 'Can you look into this for me?')],
    reply: turn('reply', 'agent', reply),
  }
}

type Scripted = Exclude<Example, string>

function turn(id: string, speakerKind: SpeakerKind, script: string | Step[]): Turn {
  const steps = typeof script === 'string' ? [script] : script
  const parts = steps.flatMap((step) => (typeof step === 'string' ? [part('text', step)] : step))
  return {
    id,
    speakerKind,
    agentId: speakerKind === 'agent' ? 'agent' : null,
    parts: parts.map((each, index) => ({ ...each, id: `${id}-${index}` })),
  }
}
