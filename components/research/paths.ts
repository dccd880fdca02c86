import { agentPath } from '@/components/shell/paths'

export function researchPath(agent: string, filter?: { pattern: string }): string {
  return `${agentPath(agent)}/research${filter ? `?${new URLSearchParams(filter)}` : ''}`
}
