import type { UseQueryResult } from '@tanstack/react-query'
import { useAnswer } from './use-answer'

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

export function useSettings(): UseQueryResult<PanelSettings> {
  return useAnswer('/settings')
}
