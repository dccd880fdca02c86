/** One probability, given to each of several yes-or-no events, of which `hits` came true. */
export interface Forecast {
  rate: number
  hits: number
  opportunities: number
}

const BINS = 10

function total<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amountOf(item), 0)
}

/** The mean squared error over all the events: 0 is perfect, and lower is better. Null if there were none. */
export function brierScore(forecasts: readonly Forecast[]): number | null {
  const events = total(forecasts, ({ opportunities }) => opportunities)
  const error = total(forecasts, ({ rate, hits, opportunities }) => {
    return hits * (1 - rate) ** 2 + (opportunities - hits) * rate ** 2
  })
  return events > 0 ? error / events : null
}

export interface ReliabilityBin<Member> {
  /** It holds rates above `low` and up to `high`. The first also holds 0. */
  low: number
  high: number
  predicted: number
  observed: number
  hits: number
  opportunities: number
  members: Member[]
}

/** What was predicted beside what happened, in ten bins of equal width. Bins with no event are left out. */
export function reliabilityBins<Member extends Forecast>(forecasts: readonly Member[]): ReliabilityBin<Member>[] {
  return Array.from({ length: BINS }).flatMap((_, index) => {
    const [low, high] = [index / BINS, (index + 1) / BINS]
    const members = forecasts.filter(({ rate, opportunities }) => {
      return opportunities > 0 && rate <= high && (rate > low || index === 0)
    })
    if (members.length === 0) return []
    const hits = total(members, (member) => member.hits)
    const opportunities = total(members, (member) => member.opportunities)
    const predicted = total(members, (member) => member.rate * member.opportunities) / opportunities
    return [{ low, high, predicted, observed: hits / opportunities, hits, opportunities, members }]
  })
}
