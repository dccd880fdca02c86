import { formatNumber, plural } from '@/components/format/numbers'
import type { Scores } from '@/lib/client/views/self-tests'

export function formatScore(score: number | null): string {
  return score === null ? '–' : score.toFixed(3)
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
