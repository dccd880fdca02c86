/** The slider's stops: each reviewed day, then null for today. */
export type Stops = (string | null)[]

export function stopsOf(passDays: string[]): Stops {
  return [...passDays, null]
}

/** A day without a pass shows what the one before it left, so it shares that stop. */
export function placeOf(stops: Stops, day: string | null): number {
  if (day === null) return stops.length - 1
  const place = stops.findLastIndex((stop) => stop !== null && stop <= day)
  return Math.max(place, 0)
}

/** A long history plays in about half a minute, and a short one slowly enough to be read. */
export function stepMs(stops: Stops): number {
  return Math.min(Math.max(30_000 / stops.length, 120), 800)
}
