import { closeStatement, cString, encode, HEADER_BYTES, readCString, SYNC, typeOf } from './wire'

let lastId = 0

/** All clients share one session, so each client's prepared statements get names that no other client has. */
export class StatementNames {
  private readonly aliases = new Map<string, string>()

  rewrite(message: Buffer): Buffer {
    const start = nameOffset(message)
    if (start === undefined) return message
    const { text: name, next } = readCString(message, start)
    if (name === '') return message

    const alias = this.aliases.get(name) ?? `statement_${++lastId}`
    this.aliases.set(name, alias)
    return encode(typeOf(message), message.subarray(HEADER_BYTES, start), cString(alias), message.subarray(next))
  }

  /** The request that frees them all. */
  closeAll(): Buffer {
    return Buffer.concat([...[...this.aliases.values()].map(closeStatement), SYNC])
  }
}

function nameOffset(message: Buffer): number | undefined {
  switch (typeOf(message)) {
    case 'P':
      return HEADER_BYTES
    // In Bind, the portal's name comes first.
    case 'B':
      return readCString(message, HEADER_BYTES).next
    // Describe and Close name either a statement or a portal.
    case 'D':
    case 'C':
      return message.toString('latin1', HEADER_BYTES, HEADER_BYTES + 1) === 'S' ? HEADER_BYTES + 1 : undefined
    default:
      return undefined
  }
}
