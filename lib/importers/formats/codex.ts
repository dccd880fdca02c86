import { z } from 'zod'
import { parse } from '@/lib/common/parse'
import type { IncomingConversation, NewPart } from '@/lib/conversations/incoming'
import { detail, flag, identifier, isFields, keyword, label, time } from '../fields'
import { asContext, partIfAny } from '../parts'
import { CodexSession } from './codex-session'
import { type Format, type Reading, type RecordReader, timeOf } from './format'
import { LogSize } from './log-size'
import { itemParts, itemSchema, partsIn, reasoningIn } from './response-items'

const LINE_TYPES = ['session_meta', 'turn_context', 'response_item', 'event_msg', 'compacted']
/** Lines and items that hold the model's context or the tool's state, and nothing newly said. */
const BOOKKEEPING = /^(compact\w*|context_compaction|world_state|ghost_snapshot|token_usage\w*|inter_agent_\w+|state)$/

const lineSchema = z.object({
  type: detail(keyword),
  record_type: detail(keyword),
  timestamp: time,
  payload: z.unknown().optional(),
})

const metaSchema = z.object({
  id: identifier,
  forked_from_id: identifier,
  parent_thread_id: identifier,
  source: z.unknown().optional(),
  thread_source: z.unknown().optional(),
})

const turnSchema = z.object({ turn_id: identifier, model: label })

const eventSchema = z.object({
  type: keyword,
  turn_id: identifier,
  call_id: identifier,
  message: detail(z.string()),
  text: detail(z.string()),
  num_turns: detail(z.number()),
  exit_code: detail(z.number()),
  success: flag,
  item: detail(z.object({ type: keyword, content: z.unknown().optional(), summary_text: z.unknown().optional() })),
})

type Event = z.infer<typeof eventSchema>

class RolloutReader implements RecordReader {
  private session = new CodexSession(null)
  private size: LogSize

  constructor(private readonly reading: Reading) {
    this.size = new LogSize(reading)
  }

  add(value: unknown): IncomingConversation[] {
    const line = parse(lineSchema, value)
    const type = line.type ?? line.record_type ?? ''
    // The earliest versions wrote a bare header and then bare items.
    const payload = line.payload ?? value
    const now = timeOf(line.timestamp, this.reading)
    const ended = type === 'session_meta' || isBareHeader(value) ? this.addMeta(parse(metaSchema, payload)) : null
    this.session.now = now ?? this.session.now
    if (ended) return ended

    if (type === 'turn_context') {
      const { turn_id: turnId, model } = parse(turnSchema, payload)
      this.session.enterTurn(turnId)
      this.session.model = model ?? this.session.model
    } else if (type === 'event_msg') this.addEvent(parse(eventSchema, payload))
    else if (type === 'response_item' || (line.type && !line.payload)) this.addItem(payload)
    else this.passOver(type)
    return []
  }

  finish(): IncomingConversation[] {
    return this.session.conversations(this.reading.options.agent ?? 'codex')
  }

  /** A second header is the same session resumed, the parent's in a fork, or that of another log joined to this one. */
  private addMeta(meta: z.infer<typeof metaSchema>): IncomingConversation[] {
    const { session } = this
    if (session.id !== null && (meta.id === session.id || !meta.id)) return []
    if (session.id !== null && (session.isEmpty || meta.id === session.parentId)) {
      session.isFork = true
      return []
    }
    const ended = this.finish()
    this.size = new LogSize(this.reading)
    this.session = new CodexSession(meta.id ?? null)
    this.session.parentId = meta.forked_from_id ?? meta.parent_thread_id ?? null
    this.session.isFork = Boolean(meta.forked_from_id)
    this.session.isSubagent = [meta.source, meta.thread_source].some((source) => {
      return source === 'subagent' || (isFields(source) && 'subagent' in source)
    })
    return ended
  }

  private addItem(payload: unknown): void {
    const item = parse(itemSchema, payload)
    const isFromOtherAgent = item.type === 'agent_message'
    const found = isFromOtherAgent ? partsIn(item.content) : itemParts(item)
    const parts = this.admitted(found ?? [])
    if (!found) this.passOver(item.type)
    else if (item.type === 'message' && item.role === 'user') this.session.addUser('item', parts)
    else if (isFromOtherAgent || (item.type === 'message' && item.role !== 'assistant'))
      this.session.log(asContext(parts))
    else this.session.addAgent('item', parts)
  }

  private addEvent(event: Event): void {
    const { session } = this
    const { item } = event
    const said = (): NewPart[] => this.admitted(item ? partsIn(item.content) : partIfAny('text', event.message))
    session.enterTurn(event.turn_id)
    switch (event.type === 'item_completed' ? item?.type : event.type) {
      case 'user_message':
      case 'usermessage':
        session.addUser('event', said())
        break
      case 'agent_message':
      case 'agentmessage':
        session.addAgent('event', said())
        break
      case 'agent_reasoning':
      case 'agent_reasoning_raw_content':
      case 'reasoning':
        session.addAgent('event', this.admitted(reasoningIn(item?.summary_text ?? event.text)))
        break
      case 'task_started':
      case 'turn_started':
        session.startTask()
        break
      case 'task_complete':
      case 'turn_complete':
      case 'turn_aborted':
        session.endTask()
        break
      case 'thread_rolled_back':
        session.rollBack(event.num_turns ?? 0)
        break
      default:
        this.addOutcome(event)
    }
  }

  private addOutcome({ call_id: callId, exit_code: exitCode, success }: Event): void {
    const succeeded = typeof exitCode === 'number' ? exitCode === 0 : success
    if (callId && typeof succeeded === 'boolean') this.session.failures.set(callId, !succeeded)
  }

  private admitted(parts: NewPart[]): NewPart[] {
    return this.size.admits([{ from: 'system', parts }]) ? parts : []
  }

  private passOver(type: string): void {
    if (!BOOKKEEPING.test(type)) this.reading.note('A line is of a type that is not known, and was left out.')
  }
}

function isBareHeader(value: unknown): boolean {
  const keys = isFields(value) ? Object.keys(value).filter((key) => key !== 'git') : []
  return keys.sort().join() === 'id,instructions,timestamp'
}

export const codex: Format = {
  key: 'codex',
  label: 'Codex log',
  recognises: (value) => {
    const isLine = isFields(value) && isFields(value.payload) && LINE_TYPES.some((type) => type === value.type)
    return isLine || isBareHeader(value)
  },
  open: (reading) => new RolloutReader(reading),
}
