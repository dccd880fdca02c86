import { EthogramError } from '@/lib/common/errors'
import { parse } from '@/lib/common/parse'
import type { IncomingConversation, NewPart } from '@/lib/conversations/incoming'
import type { Content } from '../content-blocks'
import { isFields } from '../fields'
import { type Body, messagesOf } from '../parts'
import { BOOKKEEPING, type Line, lineSchema, promptBodies, replyBody } from './claude-code-lines'
import { type Entry, liveMessages } from './claude-code-thread'
import { conversationIfAny, type Format, type Reading, type RecordReader, subagentOf, timeOf } from './format'
import { LogSize } from './log-size'
import { Mirrors } from './mirrors'

/** The main conversation of a session, or one subagent's. */
interface Thread {
  id: string | null
  isSubagent: boolean
  entries: Entry[]
  /** The blocks so far of the reply that is being written, which some versions log again on each of its lines. */
  reply: { id: string; blocks: Set<string> } | null
}

function textOf(bodies: readonly Body[]): string {
  return bodies.flatMap(({ parts }) => parts.flatMap(({ kind, text }) => (kind === 'text' ? [text] : []))).join('')
}

function newBlocks(thread: Thread, line: Line): Body {
  const body = replyBody(line)
  const id = line.message?.id
  if (!id) return body
  if (thread.reply?.id !== id) thread.reply = { id, blocks: new Set() }
  const { blocks } = thread.reply
  const keyOf = ({ kind, callId, text }: NewPart): string => `${kind} ${callId} ${text}`
  const parts = body.parts.filter((part) => !blocks.has(keyOf(part)))
  for (const part of parts) blocks.add(keyOf(part))
  return { ...body, parts }
}

class SessionReader implements RecordReader {
  private readonly threads = new Map<string | null, Thread>()
  /** By session and uuid, as forks that share a file share uuids too. */
  private readonly known = new Map<string, { entry: Entry; thread: Thread }>()
  private readonly queue: Content[] = []
  private readonly queuedCopies = new Mirrors()
  private readonly size: LogSize
  private sessionId: string | null = null
  private latestSidechain: Thread | null = null

  constructor(private readonly reading: Reading) {
    this.size = new LogSize(reading)
  }

  add(value: unknown): IncomingConversation[] {
    const line = parse(lineSchema, value)
    this.sessionId = line.sessionId ?? this.sessionId
    if (this.find(line.uuid)) return []
    const parent = this.find(line.parentUuid ?? line.logicalParentUuid)
    const thread = this.threadOf(line, parent?.thread)
    const bodies = this.bodiesOf(line, thread)
    if ((!line.uuid && bodies.length === 0) || !this.size.admits(bodies)) return []

    const statedAt = bodies.length > 0 ? timeOf(line.timestamp, this.reading) : null
    const isRoot = line.parentUuid === null && !line.logicalParentUuid
    const entry: Entry = {
      // A line with no links of its own lives or dies with the one before it.
      parent: parent?.entry ?? (line.uuid ? (isRoot ? null : undefined) : thread.entries.at(-1)),
      isPrompt: line.type === 'user' && bodies[0]?.from === 'person',
      messages: messagesOf(bodies, { id: line.uuid, statedAt, model: line.message?.model }),
    }
    thread.entries.push(entry)
    if (entry.isPrompt) {
      this.queuedCopies.forget()
      thread.reply = null
    }
    if (line.uuid) this.known.set(`${this.sessionId} ${line.uuid}`, { entry, thread })
    return []
  }

  finish(): IncomingConversation[] {
    const main = this.reading.options.agent ?? 'claude-code'
    return [...this.threads.values()].flatMap(({ id, isSubagent, entries }) => {
      const agent = isSubagent ? subagentOf(main) : main
      const conversation = conversationIfAny({ externalId: id, agent }, liveMessages(entries))
      const first = conversation?.messages[0]
      // A fork copies its history under a new session id, but keeps the messages' own.
      const lineage = first?.id ? `${first.id} ${first.parts[0]?.text.slice(0, 200)}` : undefined
      return conversation ? [{ ...conversation, lineage }] : []
    })
  }

  private find(uuid: string | null | undefined): { entry: Entry; thread: Thread } | undefined {
    return uuid ? this.known.get(`${this.sessionId} ${uuid}`) : undefined
  }

  private threadOf(line: Line, parent: Thread | undefined): Thread {
    if (!line.isSidechain) return this.threadNamed(this.sessionId, false)
    // Older versions interleave subagents and name none. Each is then known by its links, and named by its first line.
    const isLinkLost = !parent && (line.parentUuid || !line.uuid)
    const continued = parent?.isSubagent ? parent : isLinkLost ? this.latestSidechain : null
    const name = `${this.sessionId ?? ''}/${line.agentId ?? line.uuid}`
    this.latestSidechain = (line.agentId ? null : continued) ?? this.threadNamed(name, true)
    return this.latestSidechain
  }

  private threadNamed(id: string | null, isSubagent: boolean): Thread {
    const thread = this.threads.get(id) ?? { id, isSubagent, entries: [], reply: null }
    this.threads.set(id, thread)
    return thread
  }

  private bodiesOf(line: Line, thread: Thread): Body[] {
    if (line.type === 'user' || line.type === 'assistant') {
      if (!line.message) throw new EthogramError('invalid', 'message: Expected the line’s message')
      return line.type === 'user' ? promptBodies(line, line.message.content) : [newBlocks(thread, line)]
    }
    if (line.attachment?.type === 'queued_command') return this.queued(line, line.attachment.prompt ?? null)
    if (line.type === 'queue-operation') return this.queueOperation(line)
    if (!BOOKKEEPING.has(line.type)) this.reading.note('A line is of a type that is not known, and was left out.')
    return []
  }

  /** A prompt typed in the middle of a reply is logged as an attachment, as its removal from the queue, or as both. */
  private queued(line: Line, prompt: Content): Body[] {
    const bodies = promptBodies(line, prompt)
    return this.queuedCopies.isCopy(line.type, 'prompt', textOf(bodies)) ? [] : bodies
  }

  private queueOperation(line: Line): Body[] {
    if (line.operation === 'enqueue') {
      this.queue.push(line.content ?? null)
      return []
    }
    // The person took every waiting prompt back to edit it.
    if (line.operation === 'popall') this.queue.length = 0
    const oldest = this.queue.shift()
    const prompt = line.content ?? oldest
    if (line.reason !== 'absorbed_mid_turn' || !prompt) return []
    return this.queued(line, prompt).filter(({ from }) => from === 'person')
  }
}

function recognises(value: unknown): boolean {
  if (!isFields(value) || typeof value.type !== 'string' || 'messages' in value || 'role' in value) return false
  const isMessage = isFields(value.message) && 'uuid' in value
  return isMessage || ['sessionId', 'parentUuid', 'leafUuid', 'snapshot'].some((key) => key in value)
}

export const claudeCode: Format = {
  key: 'claude-code',
  label: 'Claude Code log',
  recognises,
  open: (reading) => new SessionReader(reading),
}
