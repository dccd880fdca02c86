import { agentPath } from '@/components/shell/paths'

export function researchPath(agent: string): string {
  return `${agentPath(agent)}/research`
}
