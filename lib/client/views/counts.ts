export interface PatternView {
  pattern: string
  statement: string
  /** What the rate is counted over: "replies to disagreement". */
  opportunityLabel: string
  vivid: boolean
  divergence: boolean
  /** The pattern that does the opposite on the same opportunities. The two are shown as one split, by their short names. */
  opposite: string | null
  shortName: string | null
}

export interface Count {
  hits: number
  opportunities: number
}

export interface DayCount extends Count {
  day: string
}
