import type { Count } from '@/lib/client/api'

export function formatNumber(value: number): string {
  return value.toLocaleString('en')
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`
}

/** Rounding never turns "rarely" into "never", or "nearly always" into "always". */
export function formatRate({ hits, opportunities }: Count): string {
  if (opportunities === 0) return '–'
  const percent = Math.round((100 * hits) / opportunities)
  if (percent === 0 && hits > 0) return '<1%'
  if (percent === 100 && hits < opportunities) return '>99%'
  return `${percent}%`
}

/** "9 of 31 replies to disagreement". */
export function formatCount({ hits, opportunities }: Count, label: string): string {
  return `${formatNumber(hits)} of ${formatNumber(opportunities)} ${label}`
}
