import type { Part, PartKind, SpeakerKind, Turn } from '@/lib/conversations/turn'
import type { PlacedTurn } from './reading/exchange'

/** One thing that an agent does in an example. A string is something that it says. */
export type Step = string | Omit<Part, 'id'>[]

/** A made-up reply, with what came before it where that matters. A string is a reply of text alone. */
export type Example = string | Scripted

interface Scripted {
  previousReply?: string | Step[]
  person?: string
  reply: string | Step[]
  /** A turn that a steward has since deleted. */
  deleted?: 'previous' | 'prompt'
}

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
export function turnsOf(example: Example): { reply: PlacedTurn; earlier: PlacedTurn[] } {
  const { previousReply, person, reply, deleted }: Scripted = typeof example === 'string' ? { reply: example } : example
  const opening = previousReply ? [turn('first', 'person', 'Hello.'), turn('previous', 'agent', previousReply)] : []
  const earlier = [...opening, turn('prompt', 'person', person ?? 'Can you look into this for me?')]
  return {
    earlier: earlier.map((each, position) => ({ ...each, position })).filter(({ id }) => id !== deleted),
    reply: { ...turn('reply', 'agent', reply), position: earlier.length },
  }
}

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
