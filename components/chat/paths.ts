import { agentPath } from '@/components/shell/paths'

/** Asks whom to talk to, which may be an agent that does not exist yet. */
export const NEW_CHAT_PATH = '/chat'

export function chatPath(agent: string, conversation?: string): string {
  return `${agentPath(agent)}/chat${conversation ? `?${new URLSearchParams({ conversation })}` : ''}`
}
