import { agentPath } from '@/components/shell/paths'

export function conversationListPath(agent: string): string {
  return `${agentPath(agent)}/conversations`
}
