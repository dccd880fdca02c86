import { type Interval, wilsonInterval, Z_95 } from './wilson'

export interface Spell<Exit> {
  duration: number
  /** Null if the spell is still open. It is then censored, and at risk through its whole duration. */
  exit: Exit | null
}

export interface Estimate extends Interval {
  share: number
}

export interface IncidencePoint<Exit extends string> {
  time: number
  atRisk: number
  /** The share that has taken no exit: the Kaplan–Meier estimate. */
  remaining: Estimate
  /** The share that has taken each exit: its cumulative incidence. */
  exited: Record<Exit, Estimate & { standardError: number }>
}

/** A time at which some spell ended. */
interface Step<Exit> {
  time: number
  atRisk: number
  exits: Exit[]
  remainingBefore: number
  remainingAfter: number
}

function stepsOf<Exit>(spells: readonly Spell<Exit>[]): Step<Exit>[] {
  const times = new Set(spells.filter(({ exit }) => exit !== null).map(({ duration }) => duration))
  let remaining = 1
  return [...times]
    .sort((first, second) => first - second)
    .map((time) => {
      const atRisk = spells.filter(({ duration }) => duration >= time).length
      const exits = spells.flatMap(({ duration, exit }) => (duration === time && exit !== null ? [exit] : []))
      const remainingBefore = remaining
      remaining *= 1 - exits.length / atRisk
      return { time, atRisk, exits, remainingBefore, remainingAfter: remaining }
    })
}

/** A term of Greenwood's sum. Once nobody remains, whatever it would multiply is zero. */
function greenwood({ atRisk, exits }: Step<unknown>): number {
  return exits.length === atRisk ? 0 : exits.length / (atRisk * (atRisk - exits.length))
}

/** The cumulative incidence of one exit after these steps, with its variance by the delta method. */
function incidenceOf<Exit>(steps: readonly Step<Exit>[], exit: Exit): { share: number; variance: number } {
  let share = 0
  let variance = 0
  // Walking backwards, `share` is how much the incidence grew after the step at hand.
  for (const step of steps.toReversed()) {
    const { atRisk, remainingBefore } = step
    const hazard = step.exits.filter((each) => each === exit).length / atRisk
    variance +=
      share ** 2 * greenwood(step) +
      (remainingBefore ** 2 * hazard * (1 - hazard)) / atRisk -
      (2 * share * remainingBefore * hazard) / atRisk
    share += remainingBefore * hazard
  }
  return { share, variance: Math.max(0, variance) }
}

const NEARLY_ALL = 1 - 1e-12

/** The 95% interval on the log(−log) scale. At 0 or 1 that has no width, which would claim certainty, so Wilson's stands in. */
function estimate(share: number, variance: number, spells: number): Estimate {
  if (share === 0 || share > NEARLY_ALL)
    return { share: Math.round(share), ...wilsonInterval(Math.round(share), spells) }
  const stretch = Math.exp((Z_95 * Math.sqrt(variance)) / (share * -Math.log(share)))
  return { share, low: share ** stretch, high: share ** (1 / stretch) }
}

/** The Aalen–Johansen estimate for competing exits, with a point for each time at which a spell ended. */
export function aalenJohansen<Exit extends string>(
  spells: readonly Spell<Exit>[],
  exits: readonly Exit[],
): IncidencePoint<Exit>[] {
  const steps = stepsOf(spells)
  return steps.map(({ time, atRisk, remainingAfter }, index) => {
    const soFar = steps.slice(0, index + 1)
    const exited = exits.map((exit) => {
      const { share, variance } = incidenceOf(soFar, exit)
      return [exit, { ...estimate(share, variance, spells.length), standardError: Math.sqrt(variance) }]
    })
    const variance = remainingAfter ** 2 * soFar.reduce((sum, step) => sum + greenwood(step), 0)
    return {
      time,
      atRisk,
      remaining: estimate(remainingAfter, variance, spells.length),
      exited: Object.fromEntries(exited),
    }
  })
}
