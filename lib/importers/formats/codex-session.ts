import type { IncomingConversation, NewPart } from '@/lib/conversations/incoming'
import { userBody } from '../injected-text'
import { asContext, type Body, messagesOf } from '../parts'
import { type Logged, timeInId, withCopyAsContext } from './codex-fork'
import { splitCodexText } from './codex-injected'
import { conversationIfAny, subagentOf } from './format'
import { Mirrors } from './mirrors'

/** Codex logs what the model was sent as items, and what the person was shown as events. */
export type Stream = 'item' | 'event'

/** Ends the item's copy of a reply, and is left out of the event's. */
const MEMORY_CITATION = '<oai-mem-citation>'

function textOf(parts: readonly NewPart[], kind: NewPart['kind']): string {
  return parts.flatMap((each) => (each.kind === kind ? [each.text] : [])).join('')
}

/** One rollout's conversation, as its lines arrive. */
export class CodexSession {
  isSubagent = false
  isFork = false
  parentId: string | null = null
  model: string | null = null
  /** The time of the line being read. */
  now: Date | null = null
  /** Whether each call failed, which events tell before its result is logged. */
  readonly failures = new Map<string, boolean>()
  private readonly logged: Logged[] = []
  private readonly promptPlaces: number[] = []
  private readonly mirrors = new Mirrors()
  private turnBegan: number | null = null
  private isInTask = false
  private hasReplied = false

  constructor(readonly id: string | null) {}

  get isEmpty(): boolean {
    return this.logged.length === 0
  }

  enterTurn(turnId: string | null | undefined): void {
    this.turnBegan = timeInId(turnId) ?? this.turnBegan
  }

  startTask(): void {
    // The prompt's first copy can come before the task starts.
    if (this.hasReplied) this.mirrors.forget()
    this.isInTask = true
    this.hasReplied = false
  }

  endTask(): void {
    this.mirrors.forget('prompt', 'injected')
    this.isInTask = false
    this.turnBegan = null
  }

  rollBack(turns: number): void {
    const [from] = turns >= 1 ? this.promptPlaces.splice(-turns) : []
    if (from !== undefined) this.logged.length = from
    this.mirrors.forget()
  }

  addUser(stream: Stream, sent: readonly NewPart[]): void {
    const body = userBody(sent, (text) => splitCodexText(text, stream === 'event'))
    if (body.from !== 'person') {
      const parts = body.parts.filter(({ text }) => !this.mirrors.isCopy(stream, 'injected', text))
      this.log({ ...body, parts })
      return
    }
    // Older logs mark no tasks, so there a prompt after a reply is what begins a turn.
    if (this.hasReplied && !this.isInTask) this.mirrors.forget()
    if (this.mirrors.isCopy(stream, 'prompt', textOf(body.parts, 'text'))) return
    this.mirrors.forget('reply', 'reasoning')
    this.hasReplied = false
    this.promptPlaces.push(this.logged.length)
    this.log(this.isSubagent ? asContext(body.parts) : body)
  }

  addAgent(stream: Stream, parts: readonly NewPart[]): void {
    this.hasReplied = true
    if (this.mirrors.isCopy(stream, 'reply', textOf(parts, 'text').split(MEMORY_CITATION)[0] ?? '')) return
    const fresh = parts.filter(
      ({ kind, text }) => kind !== 'reasoning' || !this.mirrors.isCopy(stream, 'reasoning', text),
    )
    const flagged = fresh.map((each) => {
      return each.kind === 'tool_result'
        ? { ...each, isError: this.failures.get(each.callId ?? '') ?? each.isError }
        : each
    })
    this.log({ from: parts[0]?.kind === 'tool_result' ? 'tool' : 'agent', parts: flagged })
  }

  log(body: Body): void {
    if (body.parts.length === 0) return
    // Lines have no ids. A message is known again by its time and its content.
    for (const message of messagesOf([body], { statedAt: this.now, model: this.model })) {
      this.logged.push({ message, turnBegan: this.turnBegan })
    }
  }

  conversations(main: string): IncomingConversation[] {
    const messages = this.isFork ? withCopyAsContext(this.logged, this.id) : this.logged.map(({ message }) => message)
    const agent = this.isSubagent ? subagentOf(main) : main
    const conversation = conversationIfAny({ externalId: this.id, agent }, messages)
    return conversation ? [conversation] : []
  }
}
