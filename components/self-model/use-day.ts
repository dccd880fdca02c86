import { createParser, throttle, useQueryState } from 'nuqs'

function isDay(text: string): boolean {
  // `toJSON` is null for an impossible date, and names the next month for 30 February.
  return /^\d{4}-\d\d-\d\d$/.test(text) && Boolean(new Date(text).toJSON()?.startsWith(text))
}

const parseAsDay = createParser<string>({ parse: (text) => (isDay(text) ? text : null), serialize: String })
  // Playing changes the day faster than Safari lets a page rewrite its address.
  .withOptions({ limitUrlUpdates: throttle(350) })

/** The day that the self-model is shown as of. Null is today. */
export function useDay(): [day: string | null, setDay: (day: string | null) => unknown] {
  return useQueryState('day', parseAsDay)
}
