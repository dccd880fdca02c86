// The little of the Postgres wire protocol that the pooler needs. A message is a type byte, a length, and a body.

export const HEADER_BYTES = 5

export const typeOf = (message: Buffer): string => String.fromCharCode(message[0] ?? 0)

export const cString = (text: string): Buffer => Buffer.from(`${text}\0`)

/** The zero-terminated string at `start`, and the offset that follows it. */
export function readCString(message: Buffer, start: number): { text: string; next: number } {
  const end = message.indexOf(0, start)
  if (end < 0) throw new RangeError('A string in a protocol message has no end.')
  return { text: message.toString('utf8', start, end), next: end + 1 }
}

export function encode(type: string, ...body: Buffer[]): Buffer {
  const message = Buffer.concat([Buffer.alloc(HEADER_BYTES, type), ...body])
  message.writeInt32BE(message.length - 1, 1)
  return message
}

export const query = (sql: string): Buffer => encode('Q', cString(sql))

export const SYNC = encode('S')

export const closeStatement = (name: string): Buffer => encode('C', Buffer.from('S'), cString(name))

export function fatalError(code: string, text: string): Buffer {
  return encode('E', ...['SFATAL', 'VFATAL', `C${code}`, `M${text}`, ''].map(cString))
}

/** Accepts a client without a password: whoever can open the socket can also read the database's files. */
export function greeting(parameters: Record<string, string>): Buffer {
  return Buffer.concat([
    encode('R', Buffer.alloc(4)),
    ...Object.entries(parameters).map(([name, value]) => encode('S', cString(name), cString(value))),
    encode('K', Buffer.alloc(8)),
    encode('Z', Buffer.from('I')),
  ])
}

export function* messagesIn(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length; ) {
    const end = start + 1 + bytes.readInt32BE(start + 1)
    yield bytes.subarray(start, end)
    start = end
  }
}

/** Cuts a stream into messages, joining the chunks of a large one only once, when it is whole. */
export class MessageReader {
  private chunks: Buffer[] = []
  private size = 0

  push(chunk: Buffer): void {
    this.chunks.push(chunk)
    this.size += chunk.length
  }

  /** Messages before the greeting have no type byte, so their length is at offset 0 instead of 1. */
  next(lengthOffset: 0 | 1): Buffer | undefined {
    if (this.size < lengthOffset + 4) return undefined
    const length = this.peek(lengthOffset + 4).readInt32BE(lengthOffset)
    if (length < 4) throw new RangeError('A protocol message has an impossible length.')
    const total = lengthOffset + length
    if (this.size < total) return undefined

    const head = this.peek(total)
    if (head.length > total) this.chunks[0] = head.subarray(total)
    else this.chunks.shift()
    this.size -= total
    return head.subarray(0, total)
  }

  private peek(bytes: number): Buffer {
    const [first] = this.chunks
    if (first && first.length >= bytes) return first
    const joined = Buffer.concat(this.chunks)
    this.chunks = [joined]
    return joined
  }
}
