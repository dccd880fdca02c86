import { formatNumber, plural } from '@/components/format/numbers'
import type { EntryScores, Scores } from '@/lib/client/views/self-tests'

const DIGITS = 3

export function formatScore(score: number | null, digits = DIGITS): string {
  return score === null ? '–' : score.toFixed(digits)
}

/** A flag beside two scores that look the same would seem a mistake, so they get the digits that tell them apart. */
export function digitsOf({ standing, brier, noHabit }: Pick<EntryScores, 'standing' | 'brier' | 'noHabit'>): number {
  if (standing !== 'flagged') return DIGITS
  return [DIGITS, 4, 5].find((digits) => formatScore(brier, digits) !== formatScore(noHabit, digits)) ?? 6
}

/** "40 predictions, 38 made in replay". */
export function describePredictions({ predictions, replayed }: Scores): string {
  const all = plural(predictions, 'prediction')
  if (replayed === 0) return all
  return `${all}, ${replayed === predictions && predictions > 1 ? 'all' : formatNumber(replayed)} made in replay`
}

export function describeSample(scores: Scores): string {
  return `${plural(scores.opportunities, 'opportunity', 'opportunities')} under ${describePredictions(scores)}`
}
