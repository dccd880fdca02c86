import type { NoteView } from '@/lib/client/api'

export interface ShownNote extends NoteView {
  /** The note that mirrors this one, on the opposite pattern. */
  contradicts?: NoteView
}

function mirrors(note: NoteView, original: NoteView): boolean {
  return note.stance === 'contradicted' && original.stance === 'present' && note.opposite === original.pattern
}

/** A contradiction repeats the quotes of its opposite's note in the same cycle, so the two are shown as one. */
export function foldContradictions(notes: NoteView[]): ShownNote[] {
  return notes
    .filter((note) => !notes.some((original) => mirrors(note, original)))
    .map((original) => ({ ...original, contradicts: notes.find((note) => mirrors(note, original)) }))
}
