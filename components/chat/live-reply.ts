import type { ChatEvent, Growth } from '@/lib/client/views/chat'

export interface LiveCore {
  name: string
  text: string
  done: boolean
  problem: string | null
}

/** A reply while it is being written. */
export interface LiveReply {
  agent: string
  cores: LiveCore[]
  text: string
}

const grown = (text: string, { at, text: more }: Growth): string => text.slice(0, at) + more

export function advance(reply: LiveReply | null, event: ChatEvent): LiveReply | null {
  if (event.type === 'begin') {
    const cores = event.cores.map((name) => ({ name, text: '', done: false, problem: null }))
    return { agent: event.agent, cores, text: '' }
  }
  if (!reply) return null
  const withCore = (name: string, change: (core: LiveCore) => Partial<LiveCore>): LiveReply => ({
    ...reply,
    cores: reply.cores.map((core) => (core.name === name ? { ...core, ...change(core) } : core)),
  })
  switch (event.type) {
    case 'core':
      return withCore(event.name, ({ text }) => ({ text: grown(text, event) }))
    case 'core-end':
      return withCore(event.name, () => ({ done: true, problem: event.problem }))
    case 'text':
      return { ...reply, text: grown(reply.text, event) }
    default:
      return null
  }
}
