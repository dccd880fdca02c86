// Made-up Claude Code logs for tests, and folders to keep them in.
import { appendFileSync, mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { QUESTION } from './talk'

export class CodingLog {
  private count = 0

  constructor(
    readonly path: string,
    readonly sessionId: string,
  ) {
    mkdirSync(dirname(path), { recursive: true })
  }

  /** The next line, not yet written. */
  line(role: 'user' | 'assistant', text: string, at: Date | string = new Date()): string {
    const { sessionId } = this
    const parentUuid = this.count > 0 ? `${sessionId}-${this.count}` : null
    this.count += 1
    const message = { role, content: [{ type: 'text', text }] }
    const fields = { type: role, uuid: `${sessionId}-${this.count}`, parentUuid, sessionId, timestamp: new Date(at) }
    return `${JSON.stringify({ ...fields, message })}\n`
  }

  write(text: string | Uint8Array): this {
    appendFileSync(this.path, text)
    return this
  }

  /** Writes a question and this reply. */
  exchange(reply: string, at?: Date | string): this {
    return this.write(this.line('user', QUESTION, at) + this.line('assistant', reply, at))
  }
}
