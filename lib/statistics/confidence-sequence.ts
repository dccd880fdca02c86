// The hedged betting confidence sequence of Waudby-Smith and Ramdas, for the mean of values between 0 and 1.
// A mean is ruled out once betting against it would have multiplied a stake by 40. A fair game does that at most one
// time in 40 however long it runs, so the two ends together hold at 95% at every look at once.

const LOG_THRESHOLD = Math.log(40)
/** No bet risks more than this share of the capital. */
const MAX_STAKE = 0.75
const BISECTIONS = 30

export interface Bounds {
  low: number
  high: number
}

/** Each bet is sized from earlier values alone, which is what keeps the game fair. */
function betsFor(values: readonly number[]): number[] {
  let sum = 1 / 2
  let squares = 1 / 4
  return values.map((value, index) => {
    const count = index + 1
    const variance = squares / count
    sum += value
    squares += (value - sum / (count + 1)) ** 2
    return Math.sqrt((2 * LOG_THRESHOLD) / (variance * count * Math.log(1 + count)))
  })
}

function winsAgainst(mean: number, values: readonly number[], bets: readonly number[]): boolean {
  const logCapital = values.reduce((sum, value, index) => {
    return sum + Math.log1p(Math.min(bets[index] ?? 0, MAX_STAKE / mean) * (value - mean))
  }, 0)
  return logCapital > LOG_THRESHOLD
}

/** Whether the interval lies wholly above `mean`, without the cost of finding its ends. */
export function isMeanAbove(values: readonly number[], mean: number): boolean {
  return winsAgainst(mean, values, betsFor(values))
}

function lowerEnd(values: readonly number[]): number {
  const bets = betsFor(values)
  let [ruledOut, possible] = [0, 1]
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (ruledOut + possible) / 2
    if (winsAgainst(middle, values, bets)) ruledOut = middle
    else possible = middle
  }
  return ruledOut
}

const mirrored = (values: readonly number[]): number[] => values.map((value) => 1 - value)

/** A 95% interval that stays valid however often it is looked at, so long as values are only ever appended. */
export function anytimeInterval(values: readonly number[]): Bounds {
  const [low, high] = [lowerEnd(values), 1 - lowerEnd(mirrored(values))]
  // The ends can cross when the mean has drifted.
  return { low: Math.min(low, high), high: Math.max(low, high) }
}

/** One unit of an experiment in which a fair coin chose the arm. */
export interface Trial {
  treated: boolean
  value: number
}

/**
 * One value for each trial, with a mean of 1/2 plus a quarter of the treatment's effect. With no effect the coin alone
 * makes that 1/2, even if the values drift. Taking off the mean so far removes noise and adds no bias.
 */
function contrasts(trials: readonly Trial[]): number[] {
  let sum = 1 / 2
  return trials.map(({ treated, value }, index) => {
    const surprise = value - sum / (index + 1)
    sum += value
    return (1 + (treated ? surprise : -surprise)) / 2
  })
}

/** The same kind of interval for the treated mean less the untreated one. */
export function anytimeDifference(trials: readonly Trial[]): Bounds {
  const { low, high } = anytimeInterval(contrasts(trials))
  const effectAt = (mean: number): number => Math.max(-1, Math.min(1, 4 * mean - 2))
  return { low: effectAt(low), high: effectAt(high) }
}

/** The side of zero on which that interval lies. Null while it holds zero. */
export function directionOf(trials: readonly Trial[]): 'raises' | 'lowers' | null {
  const values = contrasts(trials)
  if (isMeanAbove(values, 1 / 2)) return 'raises'
  return isMeanAbove(mirrored(values), 1 / 2) ? 'lowers' : null
}
