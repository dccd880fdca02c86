import type { Call } from './calls'
import type { Clues } from './clues'
import type { Mark } from './marks'
import { Thread } from './thread'

/** Leads from a clue to a thread. `said`: a call gave it at first hand. `cited`: a call gave it as history. */
export interface Link {
  hash: string
  thread: Thread
  said: boolean
  cited: boolean
}

/** The id of a conversation whose spans name none. */
export const provisionalId = (traceId: string): string => `trace-${traceId}`

export const isProvisional = (externalId: string): boolean => /^trace-[0-9a-f]{32}$/.test(externalId)

/** Files calls in conversations, each message once, whatever the order of the calls and however often they come. */
export class Threader {
  /** The links that were made or changed here. */
  readonly changed = new Set<Link>()
  /** Calls that belong to a deleted conversation. */
  dropped = 0
  private readonly links = new Map<string, Link[]>()
  private readonly byName = new Map<string, Thread>()

  get threads(): Thread[] {
    return [...this.byName.values()]
  }

  threadNamed(agent: string, externalId: string): Thread {
    const name = JSON.stringify([agent, externalId])
    const thread = this.byName.get(name) ?? new Thread(agent, externalId)
    this.byName.set(name, thread)
    return thread
  }

  /** Takes a link from an earlier filing. */
  recall(link: Link): void {
    const links = this.links.get(link.hash)
    if (links) links.push(link)
    else this.links.set(link.hash, [link])
  }

  fileAll(calls: readonly Clues[]): void {
    for (const clues of calls.toSorted((first, second) => (first.call.start ?? 0) - (second.call.start ?? 0))) {
      if (!this.wasFiled(clues)) this.file(clues)
    }
  }

  /** Whether the call was filed already or goes on from a deleted conversation, so that there is no use in holding it. */
  isSpent(clues: Clues): boolean {
    const continued = this.continued(clues)
    return this.wasFiled(clues) || (continued.length > 0 && continued.every(({ deleted }) => deleted))
  }

  private wasFiled({ span, within }: Clues): boolean {
    return [span, ...within].some((hash) => this.links.has(hash))
  }

  private file(clues: Clues): void {
    const { call, history, replies } = clues
    const thread = this.threadFor(clues)
    if (!thread) return
    const linkOf = (hash?: string | null) => this.linksOf(hash).find((link) => link.thread === thread)
    const known = history.find(({ exact, loose }) => linkOf(exact) ?? linkOf(loose))
    const asHistory = linkOf(replies[0]?.exact)

    if (thread.deleted) this.dropped += 1
    else if (call.repeatsInput && linkOf(clues.trace)) thread.add(call, call.input.length)
    // A later call that came first has brought all of this one.
    else if (!asHistory || asHistory.said) thread.add(call, known ? known.index + 1 : 0)

    const said = replies.flatMap(({ exact, loose }) => (loose ? [exact, loose] : [exact]))
    for (const hash of [clues.span, clues.trace, ...said]) this.link(hash, thread, 'said')
    for (const { exact, index } of history) if (index >= (known?.index ?? 0)) this.link(exact, thread, 'cited')
  }

  private threadFor(clues: Clues): Thread | undefined {
    const { call, trace, unnamedTrace } = clues
    const ofTrace = (hash: string) => this.linksOf(hash).map(({ thread }) => thread)
    if (isLoneResult(call)) return [...ofTrace(trace), ...ofTrace(unnamedTrace)].at(-1)

    const continued = this.continued(clues)
    // Calls that were filed before the trace's id came stay together with the rest.
    const begun = call.sharesTraceName ? ofTrace(unnamedTrace) : []
    const beside = continued.find((thread) => begun.includes(thread))
    const ofAgent = begun.findLast(({ agent, deleted }) => deleted || agent === call.agent)
    if (call.conversationId === null) {
      const found = beside ?? continued[0] ?? this.awaiting(clues) ?? ofAgent
      return found ?? this.threadNamed(call.agent, provisionalId(call.traceId))
    }
    // An agent that goes on with another's history speaks in that conversation, as a sibling.
    const named = continued.find(({ externalId }) => externalId === call.conversationId)
    return named ?? beside ?? ofAgent ?? this.threadNamed(call.agent, call.conversationId)
  }

  /**
   * The threads in which the call's history was said, the likeliest first. Conversations can open alike, so one that
   * nothing has gone on from comes before one that has, and a living one before a deleted one.
   */
  private continued({ history }: Clues): Thread[] {
    const rank = ({ cited, thread }: Link) => Number(cited) * 2 + Number(thread.deleted)
    const saying = (hash: Mark['loose']) => this.linksOf(hash).filter(({ said }) => said)
    for (const { exact, loose } of history) {
      const links = saying(exact).length > 0 ? saying(exact) : saying(loose)
      if (links.length === 0) continue
      return links
        .reverse()
        .sort((first, second) => rank(first) - rank(second))
        .map(({ thread }) => thread)
    }
    return []
  }

  /** The thread that has this call's reply only as the history of a later one. */
  private awaiting({ replies }: Clues): Thread | undefined {
    return this.linksOf(replies[0]?.exact).find(({ said }) => !said)?.thread
  }

  private linksOf(hash: string | null | undefined): Link[] {
    return this.links.get(hash ?? '') ?? []
  }

  private link(hash: string, thread: Thread, how: 'said' | 'cited'): void {
    const found = this.linksOf(hash).find((link) => link.thread === thread)
    if (found?.[how]) return
    const link = found ?? { hash, thread, said: false, cited: false }
    if (!found) this.recall(link)
    link[how] = true
    this.changed.add(link)
  }
}

function isLoneResult({ input, output }: Call): boolean {
  return input.length === 0 && output.every(({ from }) => from === 'tool')
}
