import type { Pairing } from '@/components/entries/opposites'
import type { EntryView } from '@/lib/client/api'
import { isPhraseKey } from '@/lib/client/phrase-key'

const PHRASES_SHOWN = 3

type Row = Pairing<EntryView>

/** A dozen stock phrases would push the other states off the screen, so only the most frequent keep their rows. */
export function foldPhrases(rows: readonly Row[]): { shown: Row[]; folded: Row[] } {
  const behaviours = rows.filter(({ lead }) => !isPhraseKey(lead.pattern))
  const phrases = rows
    .filter(({ lead }) => isPhraseKey(lead.pattern))
    .toSorted((first, second) => second.lead.window.hits - first.lead.window.hits)
  // Folding a single row would save no room.
  const kept = phrases.length > PHRASES_SHOWN + 1 ? PHRASES_SHOWN : phrases.length
  return { shown: [...behaviours, ...phrases.slice(0, kept)], folded: phrases.slice(kept) }
}
