import { EthogramError } from '@/lib/common/errors'
import type { IncomingConversation, Message } from '@/lib/conversations/incoming'
import type { Clock } from '../clock'
import type { ReadOptions } from '../items'
import { nameResults } from '../parts'

const SUBAGENT = '-subagent'
const LONGEST_AGENT_NAME = 100

/** What a reader is given for one file. */
export interface Reading {
  options: ReadOptions
  clock: Clock
  /** Reports something left out of a record that was otherwise read. Repeats are counted and told once. */
  note(problem: string): void
}

export interface RecordReader {
  /** Takes a line or an item, and gives the conversations that it completes. Throws an `EthogramError` to skip it. */
  add(value: unknown): IncomingConversation[]
  /** Gives the conversations that are still open at the end of the file. A log that grows may then be added to. */
  finish(): IncomingConversation[]
}

/** A source's JSON. A new one needs only this, and its place in `formats.ts`. */
export interface Format {
  key: string
  label: string
  recognises(value: unknown): boolean
  open(reading: Reading): RecordReader
}

/** The reader for a format whose every record is a whole conversation. */
export function eachRecord(read: (value: unknown, reading: Reading) => IncomingConversation): Format['open'] {
  return (reading) => ({ add: (value) => [read(value, reading)], finish: () => [] })
}

/** In an export or a log, a time that cannot be read is not worth a conversation. */
export function timeOf(value: string | number | null | undefined, reading: Reading): Date | null {
  if (!value) return null
  const time = reading.clock.read(value)
  if (!time) reading.note('A time could not be read, so its message was given the time of the one before.')
  return time
}

export function subagentOf(agent: string): string {
  return agent.slice(0, LONGEST_AGENT_NAME - SUBAGENT.length).toWellFormed() + SUBAGENT
}

interface Outline {
  externalId: string | null | undefined
  agent: string
  /** For an opening message that has no time of its own. */
  startedAt?: Date | null
}

/** Null if no message holds anything. */
export function conversationIfAny(outline: Outline, all: readonly Message[]): IncomingConversation | null {
  const [first, ...rest] = all.filter(({ parts }) => parts.length > 0)
  if (!first) return null
  const statedAt = first.statedAt ?? outline.startedAt ?? rest.find((message) => message.statedAt)?.statedAt ?? null
  const messages = [{ ...first, statedAt }, ...rest]
  nameResults(messages)
  return { externalId: outline.externalId ?? null, agent: outline.agent, messages }
}

export function conversationOf(outline: Outline, messages: readonly Message[]): IncomingConversation {
  const conversation = conversationIfAny(outline, messages)
  if (conversation) return conversation
  throw new EthogramError('invalid', 'Every message is empty.')
}
