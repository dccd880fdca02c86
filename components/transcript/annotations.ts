import type { EvidenceView, NoteView } from '@/lib/client/api'
import type { Layout } from './rows'
import type { Mark } from './text/marks'

/** A note where it stands beside one reply. A note on three replies stands in three places. */
export interface Annotation {
  note: NoteView
  replyId: string
  spans: EvidenceView[]
  /** The words that it stands next to: what was said, rather than what was thought or done. */
  anchor: EvidenceView | undefined
}

function annotate(note: NoteView, replyId: string): Annotation {
  const spans = note.evidence.filter((span) => span.replyId === replyId)
  const own = spans.filter(({ role }) => role === 'self')
  return { note, replyId, spans, anchor: own.find(({ partKind }) => partKind === 'text') ?? own[0] }
}

export function annotationsOf(notes: NoteView[]): Annotation[] {
  return notes.flatMap((note) => {
    // It says the same as the `present` note of its opposite, which is shown instead.
    if (note.stance === 'contradicted') return []
    // An absence is one finding about a run of replies, made at the last of them.
    const replyIds = note.stance === 'absent' ? note.replyIds.slice(-1) : note.replyIds
    return replyIds.map((replyId) => annotate(note, replyId))
  })
}

function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key)
  if (list) list.push(value)
  else lists.set(key, [value])
}

/** By the index of their row. One without words of its own stands at the end of its reply. */
export function placeAnnotations(annotations: Annotation[], { rows, indexOf }: Layout): Map<number, Annotation[]> {
  const lastRows = new Map(rows.map(({ turn }, index) => [turn.id, index]))
  const placed = new Map<number, Annotation[]>()
  for (const annotation of annotations) {
    const index = (annotation.anchor && indexOf(annotation.anchor)) ?? lastRows.get(annotation.replyId)
    if (index !== undefined) append(placed, index, annotation)
  }
  return placed
}

/** By the id of their part. */
export function marksOf(annotations: Annotation[]): Map<string, Mark[]> {
  const marks = new Map<string, Mark[]>()
  for (const { partId, role, start, end } of annotations.flatMap(({ spans }) => spans)) {
    append(marks, partId, { kind: role, start, end })
  }
  return marks
}
