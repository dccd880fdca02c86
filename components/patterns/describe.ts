import type { Calendar } from '@/components/format/calendar'
import { facts } from '@/components/format/words'
import type { PatternListing } from '@/lib/client/patterns'
import { PLACES } from './places'

function quoted(phrases: string[]): string {
  return phrases.map((phrase) => `“${phrase}”`).join(', ')
}

/** The small print under a pattern's statement: what is looked for, where, and since when. */
export function describePattern(listing: PatternListing, calendar: Calendar): string {
  const { description, phrases, place, foundOn, endedOn, opportunityLabel, vivid } = listing
  if (place) return `${quoted(phrases)} ${PLACES[place].where}`
  if (!foundOn)
    return facts(description, `Counted over ${opportunityLabel}`, vivid && 'vivid, so it needs more days of proof')
  return facts(
    `Found ${calendar.day(foundOn)}`,
    endedOn && `let go ${calendar.day(endedOn)}`,
    phrases.length > 1 && `counts ${quoted(phrases)}`,
  )
}
