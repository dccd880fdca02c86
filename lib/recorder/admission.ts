import { type Draft, masked, refusal } from './draft'
import { faultOf } from './event'
import { canonical } from './hashing'

/** An event that is in the chain. Its content is undefined if it was erased. */
export type KnownEvent = Omit<Draft, 'payload' | 'frame'> & Partial<Pick<Draft, 'payload' | 'frame'>>

const FIELDS = ['turn', 'type', 'producer', 'parents', 'at'] as const

/** Masking may have been switched on or off between two deliveries of one event. */
function isSameContent(known: string | null | undefined, sent: string | null): boolean {
  if (known === undefined || known === sent) return true
  return known !== null && sent !== null && masked(known) === masked(sent)
}

function differenceOf(known: KnownEvent, draft: Draft): string | undefined {
  const field = FIELDS.find((each) => canonical(known[each]) !== canonical(draft[each]))
  return field ?? (['payload', 'frame'] as const).find((each) => !isSameContent(known[each], draft[each]))
}

/**
 * The drafts that are new, in order. Refuses all of them if any would break the record.
 * `recorded` holds those events of the run that the drafts repeat or name as parents.
 */
export function admit(drafts: readonly Draft[], recorded: readonly KnownEvent[]): Draft[] {
  const known = new Map(recorded.map((event) => [event.id, event]))
  const fresh: Draft[] = []
  for (const draft of drafts) {
    const earlier = known.get(draft.id)
    if (earlier) {
      const field = differenceOf(earlier, draft)
      if (field) throw refusal('conflict', draft.id, `this run has an event with that id, and its "${field}" differs`)
      continue
    }
    const fault = faultOf(draft)
    if (fault) throw refusal('invalid', draft.id, fault)
    const stranger = draft.parents.find((parent) => !known.has(parent))
    if (stranger) throw refusal('invalid', draft.id, `its parent "${stranger}" is unknown; send parents first`)
    known.set(draft.id, draft)
    fresh.push(draft)
  }
  return fresh
}
