import { Outbox, type Parcel } from './outbox.js'
import { reporterFor } from './report.js'
import { type Call, callTo, Refusal } from './server.js'
import type { Edition, EthogramOptions, Message, RecordOptions } from './types.js'

const SEND_TIMEOUT_MS = 30_000
const EDITIONS_REMEMBERED = 1000

/** Records an agent's conversations and fetches its edition. No method throws or rejects. */
export class Ethogram {
  private readonly call: Call
  private readonly report: (error: unknown) => void
  private readonly outbox: Outbox
  /** By conversation, because a hold-out test gives different conversations different editions. */
  private readonly editions = new Map<string, Edition>()

  constructor(private readonly options: EthogramOptions) {
    this.call = callTo(options.url, options.fetch, options.token)
    this.report = reporterFor(options.onError)
    this.outbox = new Outbox({
      batchMs: options.batchMs ?? 250,
      maxCharacters: options.maxQueuedCharacters ?? 32_000_000,
      send: (batch) => this.send(batch),
      report: this.report,
    })
  }

  /** Queues a conversation's new messages, and returns at once. Pass each message once. */
  record(conversation: string, messages: readonly Message[], { model, ended = false }: RecordOptions = {}): void {
    try {
      if (messages.length === 0) return
      const now = new Date().toISOString()
      // With an id, a message survives any number of retries as one, and a real repeat as two.
      const stamped = messages.map((message) => ({
        ...message,
        id: message.id ?? crypto.randomUUID(),
        created_at: message.created_at ?? now,
        model: message.model ?? model,
      }))
      this.outbox.add({ conversation, messages: JSON.stringify(stamped).slice(1, -1), ended })
    } catch (error) {
      this.outbox.lose([], error)
    }
  }

  /**
   * The agent's edition. Give the conversation's id, so that hold-out tests apply.
   * If the server does not answer in time, this is the last one fetched for that conversation, or else empty.
   */
  async edition(conversation = ''): Promise<Edition> {
    try {
      const path = `/agents/${encodeURIComponent(this.options.agent)}/self-model?${new URLSearchParams({ conversation })}`
      const { text, entries } = await this.call<Edition>(path, this.options.editionTimeoutMs ?? 1000)
      if (typeof text !== 'string') throw new Error('The answer is not an edition. Check the address.')
      this.remember(conversation, { text, entries })
    } catch (error) {
      // An agent is unknown until its first conversation, and again once it is deleted.
      if (error instanceof Refusal && error.status === 404) this.editions.clear()
      else this.report(error)
    }
    return this.editions.get(conversation) ?? { text: '', entries: [] }
  }

  /** Sends what is waiting. Call it before the process ends. True if all since the last flush has been stored. */
  flush(timeoutMs = 10_000): Promise<boolean> {
    return this.outbox.flush(timeoutMs)
  }

  private send(batch: readonly Parcel[]): Promise<unknown> {
    const [id, agent] = [batch[0]?.conversation, this.options.agent].map((text) => JSON.stringify(text ?? null))
    const body = `{"id":${id},"agent":${agent},"messages":[${batch.map(({ messages }) => messages).join(',')}]}`
    return this.call(`/conversations?ended=${batch.at(-1)?.ended}`, SEND_TIMEOUT_MS, body)
  }

  private remember(conversation: string, edition: Edition): void {
    this.editions.delete(conversation)
    this.editions.set(conversation, edition)
    const [oldest = ''] = this.editions.keys()
    if (this.editions.size > EDITIONS_REMEMBERED) this.editions.delete(oldest)
  }
}
