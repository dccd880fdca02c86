import type { DecayCurve, DecayPoint, FadingSpell, Fate } from '@/lib/client/views/research'
import type { Series } from '../frame/chart-parts'

export const FATES: (Series & { fate: Fate })[] = [
  { fate: 'fading', label: 'Still fading', colour: 'var(--color-fading)' },
  { fate: 'restored', label: 'Restored', colour: 'var(--color-established)', dash: '6 3' },
  { fate: 'removed', label: 'Removed', colour: 'var(--color-faded)', dash: '2 3' },
]

export interface DecayRow extends Omit<DecayPoint, 'intervals'> {
  /** Null until the first spell has ended. */
  intervals: DecayPoint['intervals'] | null
  /** The spells that ended on this day, or have lasted just this long. */
  spells: FadingSpell[]
}

export function atRiskOn(spells: readonly FadingSpell[], day: number): number {
  return spells.filter(({ days }) => days >= day).length
}

/** The curve from its start, with a row wherever a spell ended or was censored. */
export function decayRows({ points, spells }: DecayCurve): DecayRow[] {
  if (spells.length === 0) return []
  const times = [...new Set([0, ...spells.map(({ days }) => days)])].sort((first, second) => first - second)
  return times.map((days) => ({
    ...(points.findLast((point) => point.days <= days) ?? { fading: 1, restored: 0, removed: 0, intervals: null }),
    days,
    atRisk: atRiskOn(spells, days),
    spells: spells.filter((spell) => spell.days === days),
  }))
}

/**
 * Once every spell has ended the shares are final, so the curves run on level for a little. Otherwise the last step,
 * at which most removals come, would be lost in the chart's edge.
 */
export function withLevelEnd(rows: DecayRow[]): DecayRow[] {
  const last = rows.at(-1)
  if (!last || last.spells.some(({ fate }) => fate === 'fading')) return rows
  return [...rows, { ...last, days: last.days + Math.max(1, Math.round(last.days / 7)), atRisk: 0, spells: [] }]
}
