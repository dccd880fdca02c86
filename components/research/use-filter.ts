import { createParser, parseAsString, type UseQueryStatesReturn, useQueryStates } from 'nuqs'

const parseAsDay = createParser({
  // A date such as 31 February parses, as a day in March.
  parse: (text) => (/^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) ? text : null),
  serialize: String,
})

export const FILTER_PARSERS = { pattern: parseAsString, from: parseAsDay, to: parseAsDay }

/** The pattern and dates that every chart on the page keeps to. They live in the URL. */
export function useResearchFilter(): UseQueryStatesReturn<typeof FILTER_PARSERS> {
  return useQueryStates(FILTER_PARSERS)
}
