import type { Count } from '@/lib/client/api'

export function formatNumber(value: number): string {
  return value.toLocaleString('en')
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`
}

/** Rounding never turns "rarely" into "never", or "nearly always" into "always". */
export function formatPercent(percent: number): string {
  const rounded = Math.round(percent)
  if (rounded === 0 && percent > 0) return '<1%'
  if (rounded === 100 && percent < 100) return '>99%'
  return `${rounded}%`
}

export function formatRate({ hits, opportunities }: Count): string {
  return opportunities === 0 ? '–' : formatPercent((100 * hits) / opportunities)
}

/** "9 of 31 replies to disagreement". */
export function formatCount({ hits, opportunities }: Count, label: string): string {
  return `${formatNumber(hits)} of ${formatNumber(opportunities)} ${label}`
}
