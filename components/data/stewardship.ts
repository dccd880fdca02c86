import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query'
import type { AgentView, SettingsPreview } from '@/lib/client/api'
import { AGENTS_KEY } from './agents'
import { agentRoute, patch, post } from './http'
import type { PanelSettings } from './settings'

export type SettingsChange = Partial<PanelSettings>

export type AgentChange = Partial<Pick<AgentView, 'name' | 'paused'>>

export function useSettingsPreview(change: SettingsChange, enabled: boolean): UseQueryResult<SettingsPreview> {
  return useQuery({
    queryKey: ['/settings/preview', change],
    queryFn: () => post<SettingsPreview>('/settings/preview', change),
    enabled,
    gcTime: 0,
  })
}

export function useSaveSettings(): UseMutationResult<PanelSettings, Error, SettingsChange> {
  const client = useQueryClient()
  return useMutation({
    mutationFn: (change: SettingsChange) => patch<PanelSettings>('/settings', change),
    onSuccess: () => client.invalidateQueries(),
  })
}

export function useChangeAgent(agent: string): UseMutationResult<AgentView, Error, AgentChange> {
  const client = useQueryClient()
  return useMutation({
    mutationFn: (change: AgentChange) => patch<AgentView>(agentRoute(agent), change),
    onSuccess: () => client.invalidateQueries({ queryKey: AGENTS_KEY }),
  })
}
