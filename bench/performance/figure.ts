import { table } from '../eval/table'
import type { DatabaseKind } from '../soak/database'

export interface Options {
  /** The smaller history, in messages. The larger is ten times it. */
  messages: number
  /** How often each heavy measurement is made. */
  rounds: number
  seed: number
  /** How long each rate is watched. */
  seconds: number
  phoenix?: string
  litellm?: string
  upstreamPort: number
}

/** One line of the report. A target bounds the ratio or, with nothing to set it against, the value. */
export interface Figure {
  name: string
  unit: string
  value: number
  against?: number
  target?: { atMost: number } | { atLeast: number }
}

export type Scenario = (database: DatabaseKind, options: Options) => Promise<Figure[]>

const rounded = (value: number): string => value.toLocaleString('en-US', { maximumSignificantDigits: 3 })

function verdictOn({ value, against, target }: Figure): string[] {
  if (!target) return []
  const judged = against === undefined ? value : value / against
  const [bound, isMet] =
    'atMost' in target
      ? [`≤ ${rounded(target.atMost)}`, judged <= target.atMost]
      : [`≥ ${rounded(target.atLeast)}`, judged >= target.atLeast]
  return [bound, isMet ? 'met' : 'MISSED']
}

export function report(title: string, figures: readonly Figure[]): string {
  const rows = figures.map((figure) => {
    const { name, unit, value, against } = figure
    const comparison = against === undefined ? ['', ''] : [rounded(against), `${(value / against).toFixed(2)}×`]
    return [`${name}, ${unit}`, rounded(value), ...comparison, ...verdictOn(figure)]
  })
  return table([[title, 'measured', 'against', 'ratio', 'target'], ...rows])
}
