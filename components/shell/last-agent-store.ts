import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import type { AgentView } from '@/lib/client/api'

export const useLastAgent = create<{ name: string | null }>()(
  persist((): { name: string | null } => ({ name: null }), { name: 'ethogram.last-agent' }),
)

/** The agent last looked at, if it still exists, or else the first. */
export function defaultAgent(agents: AgentView[], lastName: string | null): AgentView | undefined {
  return agents.find(({ name }) => name === lastName) ?? agents[0]
}
