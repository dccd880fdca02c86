import type { Socket } from 'node:net'
import { countFailure } from '@/lib/common/failures'
import { StatementNames } from './statement-names'
import { fatalError, HEADER_BYTES, MessageReader, readCString, typeOf } from './wire'

/** The messages up to one that asks for an answer. They reach Postgres together, so a slow sender delays nobody. */
export interface Request {
  bytes: Buffer
  /** The statements' text, without their parameters. */
  sql: string
}

/** Query, Sync and Flush. */
const ASKS_FOR_ANSWER = new Set(['Q', 'S', 'H'])
const PROTOCOL_3 = 3
/** Postgres would wait for the rows in the middle of a call, where nothing can deliver them. */
const COPY_FROM_CLIENT = /(?:^|;)\s*copy\s[^;]*\bfrom\s+stdin\b/i

/** One client of the pooler: its handshake, its requests, and the session state that is its own. */
export class Connection {
  readonly channels = new Set<string>()
  readonly statements = new StatementNames()
  private readonly reader = new MessageReader()
  private readonly requests: Request[] = []
  private unfinished: Buffer[] = []
  private greeted = false
  private wake: () => void = () => {}

  constructor(
    private readonly socket: Socket,
    private readonly greeting: Buffer,
  ) {
    socket.on('data', (chunk: Buffer) => this.receive(chunk))
    socket.on('close', () => this.wake())
    // A client that dies is routine, and 'close' follows.
    socket.on('error', () => {})
  }

  get open(): boolean {
    return this.socket.writable
  }

  /** Waits for the next request. There is none once the client has gone. */
  async nextRequest(): Promise<Request | undefined> {
    while (this.open && this.requests.length === 0) {
      await new Promise<void>((resolve) => {
        this.wake = resolve
      })
    }
    return this.open ? this.requests.shift() : undefined
  }

  send(bytes: Buffer): void {
    if (this.open) this.socket.write(bytes)
  }

  /** Tells the client why, with an SQLSTATE code, and hangs up. */
  dismiss(code: string, reason: string): void {
    this.send(fatalError(code, reason))
    this.socket.destroySoon()
    this.wake()
  }

  private receive(chunk: Buffer): void {
    this.reader.push(chunk)
    try {
      while (this.open) {
        const message = this.reader.next(this.greeted ? 1 : 0)
        if (!message) break
        if (this.greeted) this.collect(message)
        else this.greet(message)
      }
    } catch (error) {
      countFailure('connection', error)
      this.dismiss('08P01', 'invalid protocol message')
    }
    this.wake()
  }

  private greet(message: Buffer): void {
    // Anything but a start-up message asks for encryption or a cancellation, and both are declined.
    this.greeted = message.readUInt16BE(4) === PROTOCOL_3
    this.send(this.greeted ? this.greeting : Buffer.from('N'))
  }

  private collect(message: Buffer): void {
    const type = typeOf(message)
    if (type === 'X') {
      this.socket.destroySoon()
      return
    }
    this.unfinished.push(this.statements.rewrite(message))
    if (!ASKS_FOR_ANSWER.has(type)) return

    const sql = this.unfinished.flatMap(sqlOf).join(';')
    if (COPY_FROM_CLIENT.test(sql)) this.dismiss('0A000', 'the embedded database does not support COPY FROM STDIN')
    else this.requests.push({ bytes: Buffer.concat(this.unfinished), sql })
    this.unfinished = []
  }
}

function sqlOf(message: Buffer): string[] {
  if (typeOf(message) === 'Q') return [readCString(message, HEADER_BYTES).text]
  if (typeOf(message) === 'P') return [readCString(message, readCString(message, HEADER_BYTES).next).text]
  return []
}
