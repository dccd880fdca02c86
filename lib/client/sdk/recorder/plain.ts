import canonicalize from 'canonicalize'
import { EVENT_LIMITS } from '../events.js'
import { withoutReasoning } from '../reasoning.js'
import { sha256 } from './node.js'

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json }

interface Room {
  /** Characters of one text. */
  text: number
  /** Characters of JSON in all. */
  whole: number
  keepsBytes: boolean
}

/** No payload has more than four fields. */
const FIELD: Room = { text: 16_000, whole: EVENT_LIMITS.payload / 4 - 100, keepsBytes: false }
const FRAME: Room = { text: EVENT_LIMITS.frame, whole: EVENT_LIMITS.frame, keepsBytes: true }
const DEEPEST = EVENT_LIMITS.depth / 2
/** These bound the time for which a huge value can hold up the host. */
const MOST_VALUES = 100_000
const MOST_CHARACTERS = 8_000_000

class TooLarge extends Error {}

const has = (value: object, method: PropertyKey): boolean => {
  for (let owner: object | null = value; owner; owner = Object.getPrototypeOf(owner)) {
    const property = Object.getOwnPropertyDescriptor(owner, method)
    if (property) return typeof property.value === 'function'
  }
  return false
}

/** A stream, an iterator or a thenable: reading it would use it up, or set it going. */
export function isLazy(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  const isIterator = has(value, 'next') && has(value, Symbol.iterator)
  return isIterator || ['then', 'pipe', 'getReader', Symbol.asyncIterator].some((method) => has(value, method))
}

/** One walk over a value. It calls no getter, and changes nothing. */
class Copier {
  private readonly ancestors = new Set<object>()
  private values = 0
  private characters = 0

  constructor(private readonly room: Room) {}

  copy(key: string, value: unknown): Json | undefined {
    this.values += 1
    if (this.values > MOST_VALUES || this.characters > MOST_CHARACTERS) throw new TooLarge()
    return withoutReasoning(key, this.convert(value)) as Json | undefined
  }

  private convert(value: unknown): Json | undefined {
    if (value === undefined || value === null || typeof value === 'boolean') return value
    if (typeof value === 'string') return this.text(value)
    if (typeof value === 'number') return Number.isFinite(value) ? value : `[${value}]`
    if (typeof value === 'bigint') return this.text(`${value}n`)
    if (typeof value !== 'object') return `[${typeof value}]`
    if (this.ancestors.has(value)) return '[circular]'
    if (this.ancestors.size >= DEEPEST) return '[too deep]'
    this.ancestors.add(value)
    try {
      return this.object(value)
    } catch (error) {
      if (error instanceof TooLarge) throw error
      return '[unreadable]'
    } finally {
      this.ancestors.delete(value)
    }
  }

  /** A clipped text ends in a hash of the whole, so that two long inputs keep different digests. */
  private text(text: string): string {
    const kept =
      text.length > this.room.text
        ? `${text.slice(0, this.room.text - 200)} [${text.length} characters, SHA-256 ${sha256(text)}]`
        : text
    this.characters += kept.length
    return kept.toWellFormed()
  }

  private object(value: object): Json | undefined {
    if (isLazy(value)) return '[not read]'
    if (value instanceof ArrayBuffer) return this.bytes(new Uint8Array(value))
    if (ArrayBuffer.isView(value)) return this.bytes(new Uint8Array(value.buffer, value.byteOffset, value.byteLength))
    if (value instanceof Error) return this.convert({ name: value.name, message: value.message })
    if (has(value, 'toJSON')) return this.convert((value as { toJSON(): unknown }).toJSON())
    if (value instanceof RegExp || value instanceof URLSearchParams) return this.text(String(value))
    if (value instanceof Map || value instanceof Set) return this.collection(value)
    if (Array.isArray(value)) {
      if (value.length > MOST_VALUES) throw new TooLarge()
      return Array.from({ length: value.length }, (_, index) => this.property(value, String(index)) ?? null)
    }
    const entries = Object.keys(value).map((key) => [this.text(key), this.property(value, key)])
    return Object.fromEntries(entries.filter(([, copied]) => copied !== undefined))
  }

  private collection(value: Map<unknown, unknown> | Set<unknown>): Json | undefined {
    if (value.size > MOST_VALUES) throw new TooLarge()
    const isRecord = value instanceof Map && [...value.keys()].every((key) => typeof key === 'string')
    return this.convert(isRecord ? Object.fromEntries(value) : [...value])
  }

  private property(owner: object, key: string): Json | undefined {
    const property = Object.getOwnPropertyDescriptor(owner, key)
    return this.copy(key, property?.get ? '[getter]' : property?.value)
  }

  private bytes(bytes: Uint8Array): Json {
    const fits = this.room.keepsBytes && (bytes.length * 4) / 3 < this.room.whole - 100
    if (fits) return { base64: this.text(Buffer.from(bytes).toString('base64')) }
    return `[${bytes.length} bytes, SHA-256 ${sha256(bytes)}]`
  }
}

function copyWithin(room: Room, value: unknown): Json | undefined {
  try {
    const copied = new Copier(room).copy('', value)
    const { length } = JSON.stringify(copied) ?? ''
    return length > room.whole ? `[${length} characters, SHA-256 ${sha256(canonicalize(copied) ?? '')}]` : copied
  } catch (error) {
    return error instanceof TooLarge ? '[too large]' : '[unreadable]'
  }
}

/** A copy of anything that JSON can hold and the server will take, without a model's reasoning. */
export const plain = (value: unknown): Json | undefined => copyWithin(FIELD, value)

export const plainFrame = (value: unknown): Json | undefined => copyWithin(FRAME, value)

/** Anything as a text: an error by its message, and other values as JSON. */
export function inWords(value: unknown): string {
  const copied = plain(value)
  if (typeof copied === 'string') return copied
  const { message } = (copied ?? {}) as { message?: unknown }
  return typeof message === 'string' ? message : (JSON.stringify(copied) ?? 'nothing')
}

/** `input` is as it is recorded, so that a reader of the record can work the digest out again. */
export function actionDigest(action: string, input: Json | undefined): string {
  return sha256(canonicalize({ action, input }) ?? '')
}
