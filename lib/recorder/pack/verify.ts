// Needs no server, database or network.
import type { z } from 'zod'
import type { Checkpoint, Verification } from '@/lib/client/views/recorder'
import { decideTurns } from '../decision'
import { canonical } from '../hashing'
import { outcomeOf } from '../outcome'
import { type Claims, checkpointLine, claimLines } from './lines'
import { Flaw, flawIn, Replay } from './replay'
import { checkpointSchema, eventLineSchema, headerSchema } from './schema'

export interface Verified {
  verification: Verification
  /** What was worked out from the events. Only a whole pack has it. */
  claims?: Claims
}

interface Line {
  number: number
  text: string
  value: { kind?: unknown; id?: unknown }
}

/** Only these end the events, so that an event whose `kind` is damaged is not blamed on the next. */
const LATER_KINDS: ReadonlySet<unknown> = new Set(['turn', 'outcome', 'snapshot', 'checkpoint'])

function flawOn({ number, value }: Line, reason: string): Flaw {
  return new Flaw(number, typeof value.id === 'string' ? value.id : null, reason)
}

/** A line in any other form could show a reader one thing and a parser another, as with a repeated key. */
function readLine(text: string, number: number): Line {
  let line: Line
  let isCanonical: boolean
  try {
    line = { number, text, value: JSON.parse(text) ?? {} }
    isCanonical = canonical(line.value) === text
  } catch {
    throw new Flaw(number, null, 'it cannot be read as JSON')
  }
  if (!isCanonical) throw flawOn(line, 'it is not canonical JSON, so it was rewritten')
  return line
}

function shaped<Schema extends z.ZodType>(schema: Schema, line: Line, what: string): z.output<Schema> {
  const { data, error } = schema.safeParse(line.value)
  if (!error) return data
  const [issue] = error.issues
  throw flawOn(line, `it is not ${what} (${[...(issue?.path ?? []), issue?.message].join(': ')})`)
}

function checkEnd({ end, events }: Replay, last: Line | undefined): void {
  if (last?.value.kind !== 'checkpoint') {
    throw new Flaw(last?.number ?? end.length + 1, null, 'the pack does not end with its checkpoint')
  }
  const { length } = shaped(checkpointSchema, last, 'a checkpoint')
  if (length > end.length) {
    const after = events.length > 0 ? ` after "${events.at(-1)?.id}"` : ''
    throw new Flaw(end.length + 2, null, `event number ${end.length + 1} of ${length} is missing${after}`)
  }
  if (last.text !== checkpointLine(end)) throw flawOn(last, 'the checkpoint does not match the chain')
}

/** A checkpoint from any earlier time will do, since a chain only grows. */
function checkSaved({ end, events }: Replay, saved: Checkpoint): void {
  const event = events[saved.length - 1]
  if (!event)
    throw new Flaw(end.length + 2, null, `the saved checkpoint has ${saved.length} events, and the pack fewer`)
  if (event.hash !== saved.head) {
    throw flawIn(event, 'it is not the saved head, so this is another run, or it was rewritten at or before this event')
  }
}

/** `stated` is all that follows the events, the checkpoint included. */
function checkClaims(claims: Claims, stated: readonly Line[]): void {
  const wanted = claimLines(claims)
  for (const [index, line] of stated.entries()) {
    const claim = wanted[index]
    if (claim && claim.line !== line.text)
      throw flawOn(line, `what it says of ${claim.about} does not follow from the events`)
    if (!claim && index < stated.length - 1) throw flawOn(line, 'only the checkpoint may follow the snapshot')
  }
}

async function replayAll(
  texts: AsyncIterable<string> | Iterable<string>,
): Promise<{ header: Line; replay: Replay; rest: Line[] }> {
  let start: { header: Line; replay: Replay } | undefined
  const rest: Line[] = []
  let number = 0
  for await (const text of texts) {
    const line = readLine(text, ++number)
    if (!start) {
      shaped(headerSchema, line, 'the header of a pack that this version can read')
      start = { header: line, replay: new Replay(text) }
    } else if (LATER_KINDS.has(line.value.kind)) rest.push(line)
    else if (rest.length === 0) start.replay.add(shaped(eventLineSchema, line, 'an event'))
    else if (line.value.kind === 'event') throw flawOn(line, 'it comes after the end of the events')
    else throw flawOn(line, 'a pack has no line of its kind here')
  }
  if (!start) throw new Flaw(1, null, 'the pack is empty')
  return { ...start, rest }
}

/** Works out the chain, liveness, outcome and snapshot again. Anything that it cannot account for fails the pack. */
export async function verifyPack(
  texts: AsyncIterable<string> | Iterable<string>,
  saved?: Checkpoint,
): Promise<Verified> {
  try {
    const { header, replay, rest } = await replayAll(texts)
    checkEnd(replay, rest.at(-1))
    replay.checkErasures()
    if (saved) checkSaved(replay, saved)

    const { events, end } = replay
    const { agent, run } = headerSchema.parse(header.value)
    const records = decideTurns(events).map(({ record }) => record)
    const claims = { agent, records, outcome: outcomeOf(events), evidence: { run, ...end, records, events } }
    checkClaims(claims, rest)
    const verification: Verification = {
      whole: true,
      ...end,
      turns: records.length,
      live: records.filter(({ live }) => live).length,
      verified: records.filter(({ verified }) => verified).length,
      erased: events.filter(({ payload }) => payload === undefined).map(({ id }) => id),
    }
    return { verification, claims }
  } catch (error) {
    if (!(error instanceof Flaw)) throw error
    return { verification: { whole: false, line: error.line, event: error.event, reason: error.message } }
  }
}
