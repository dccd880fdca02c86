// What a row of the table says, and how one caller tries it.
import { User } from '../accounts'
import { isToken, type Marker, type Who } from './callers'
import type { World } from './world'

/** A function is called again for each caller who is let in, so it can make something new for each to use up. */
type Given<Value> = Value | ((world: World) => Value | Promise<Value>)

export interface Row {
  /** Who is let in. Strangers follow the steward, in their own workspace. Nobody gets 401, and anyone else 403. */
  who: Who[]
  /** Those who are let in get a 2xx, unless this says otherwise. */
  status?: number[]
  /** Other refusals than the usual. */
  refusals?: Partial<Record<Who, number>>
  /** Must be in the answer to each caller who is let in and may see it. */
  shows?: Marker[]
  /** The path's `[id]` or `[key]`. A stranger gets 404 for an `[id]` of ours. */
  id?: Given<string>
  /** The path's other parameters, where they are not the usual. */
  at?: Given<Record<string, string>>
  query?: Given<string>
  body?: Given<object>
  /** For an answer that does not end by itself. */
  read?: (response: Response, world: World) => Promise<string>
  /** Takes back what a caller who was let in has started. */
  undo?: (answer: string, world: World, who: Who) => Promise<unknown>
}

/** By method and path, as Next.js names it, or by `MCP` and the name of a tool or resource. */
export type Table = Record<string, Row>

export interface Question {
  method: string
  path: string
  body?: object
}

export interface Answer {
  status: number
  text: string
}

const USUAL = { name: 'ada', agent: 'ada', run: 'first', turn: '1', sequence: '2', dialect: 'openai' }

export async function questionOf(name: string, row: Row, world: World): Promise<Question> {
  const given = <Value>(value: Given<Value>) => (value instanceof Function ? value(world) : value)
  const [method, template] = name.startsWith('MCP ') ? ['POST', '/mcp/[agent]'] : name.split(' ')
  const id = await given(row.id)
  const parameters = { ...USUAL, id, key: id, ...(await given(row.at)) }
  const path = template.replace(/\[(?:\.\.\.)?(\w+)\]/g, (_, parameter) => parameters[parameter])
  const query = await given(row.query)
  return { method, path: query ? `${path}?${query}` : path, body: await given(row.body) }
}

export async function ask(who: Who, { method, path, body }: Question, row: Row, world: World): Promise<Answer> {
  const caller = world.callers[who]
  const response = await caller.send(method, path, body, { accept: 'application/json, text/event-stream' })
  const text = await (response.ok && row.read ? row.read(response, world) : response.text())
  if (response.ok) await row.undo?.(text, world, who)
  // Signing out and changing a password end the session.
  if (caller instanceof User && response.headers.has('set-cookie')) await caller.signIn()
  return { status: response.status, text }
}

/** `elsewhere` is whatever the caller's own workspace has to say. */
export function outcomeFor(who: Who, name: string, row: Row): 'let in' | 'elsewhere' | number {
  if (row.who.includes(who)) return 'let in'
  if (row.refusals?.[who]) return row.refusals[who]
  if (who === 'nobody') return 401
  if (!who.startsWith('stranger') || !row.who.includes(isToken(who) ? 'steward’s token' : 'steward')) return 403
  return name.includes('[id]') ? 404 : 'elsewhere'
}

export function refusing(group: Who[], status: number): Row['refusals'] {
  return Object.fromEntries(group.map((who) => [who, status]))
}
