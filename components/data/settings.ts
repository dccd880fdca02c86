import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import { get } from './http'

/** The settings that the panel's wording and timing depend on. */
export interface PanelSettings {
  timeZone: string
  cadenceSeconds: number
  substanceWords: number
  promotionDays: number
  vividPromotionDays: number
  staleDays: number
  decayClock: 'active' | 'calendar'
}

export function useSettings(): UseQueryResult<PanelSettings> {
  return useQuery({
    queryKey: ['/settings'],
    queryFn: ({ signal }) => get<PanelSettings>('/settings', signal),
  })
}
