import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import type { SettingsPreview } from '@/lib/client/api'
import { patch, post } from './http'
import { useAnswer } from './use-answer'
import { type Mutation, useChange } from './use-change'

export interface PanelSettings {
  cadenceSeconds: number
  windDownSeconds: number
  substanceWords: number
  probeBreadth: number
  consolidateAt: string
  timeZone: string
  promotionDays: number
  vividPromotionDays: number
  lapseDays: number
  staleDays: number
  restoreDays: number
  removalDays: number
  minRate: number
  decayClock: 'active' | 'calendar'
  storeReasoning: boolean
  maskSecrets: boolean
  retentionDays: number | null
}

export type SettingsChange = Partial<PanelSettings>

export function useSettings(): UseQueryResult<PanelSettings> {
  return useAnswer('/settings')
}

export function useSettingsPreview(change: SettingsChange, enabled: boolean): UseQueryResult<SettingsPreview> {
  return useQuery({
    queryKey: ['/settings/preview', change],
    queryFn: () => post<SettingsPreview>('/settings/preview', change),
    enabled,
    gcTime: 0,
  })
}

export function useSaveSettings(): Mutation<SettingsChange, PanelSettings> {
  return useChange((change) => patch('/settings', change))
}
