/** A behaviour with a stable key. */
export interface Pattern {
  key: string
  /** Describes and does not judge, with the agent as its unspoken subject: "Gives way when the person disagrees". */
  statement: string
  /** What its rate is counted over, in the plural: "replies to disagreement". */
  opportunityLabel: string
  /** Makes a good story, and so needs more days of proof. */
  vivid: boolean
  /** Concerns a gap between the reasoning or a core and the reply, so its evidence quotes both. */
  divergence: boolean
  /** The key of its opposite. Both declare it and share their opportunities, and no reply hits both. */
  opposite?: string
  /** Names its side when a pair of opposites is shown as one split: "gives way", "holds". */
  shortName?: string
}
