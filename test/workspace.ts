// A workspace of a test's own, driven through the real pipeline under a clock that the test moves.
import { randomUUID } from 'node:crypto'
import { Readable } from 'node:stream'
import { ensureWorkspace } from '@/lib/access/workspaces'
import type { Scope } from '@/lib/common/scope'
import { listEntries } from '@/lib/consolidation/entry-views'
import { listPasses } from '@/lib/consolidation/pass-views'
import { agentsOf, findAgent } from '@/lib/conversations/agents'
import { readTranscript } from '@/lib/conversations/views'
import { listNotes } from '@/lib/evidence/note-views'
import { readImport } from '@/lib/importers/import-views'
import { readNative } from '@/lib/importers/native'
import { listConversations } from '@/lib/observer/conversation-list'
import { loadPatterns } from '@/lib/observer/patterns'
import { listCycles, listProbes } from '@/lib/observer/views'
import { changeSettings } from '@/lib/pipeline/change-settings'
import { readImportedFile } from '@/lib/pipeline/read-import'
import { recordConversation } from '@/lib/pipeline/record'
import { nextWorkAt } from '@/lib/pipeline/schedule'
import { type ImportOptions, startImport } from '@/lib/pipeline/start-import'
import { catchUp } from '@/lib/pipeline/tend'
import { latestEdition } from '@/lib/self-model/editions'
import type { SettingsChange } from '@/lib/settings/schema'
import { readSettings } from '@/lib/settings/store'

const ALL = { limit: 100_000 }

export class TestWorkspace {
  private constructor(
    readonly scope: Scope,
    public now: Date,
  ) {}

  static async create(now: string | Date, settings: SettingsChange = {}, id: string = randomUUID()) {
    const workspace = new TestWorkspace(
      { actor: { name: 'test', role: 'steward', ownsInstance: true }, workspaceId: id },
      new Date(now),
    )
    await ensureWorkspace({ id: workspace.scope.workspaceId, name: 'Test', timeZone: 'UTC' }, workspace.now)
    await workspace.change(settings)
    return workspace
  }

  change(settings: SettingsChange) {
    return changeSettings(this.scope, settings, this.now)
  }

  /** Sends a native conversation live, at the present time. Nothing observes it until the clock runs. */
  async post(conversation: unknown, { ended = false } = {}) {
    const incoming = readNative(conversation, await readSettings(this.scope))
    return recordConversation(this.scope, incoming, { ended, now: this.now })
  }

  /** Imports conversations, or a file's bytes, to the end. */
  async import(source: Iterable<unknown> | Buffer, options: Partial<ImportOptions> = {}) {
    const bytes = Buffer.isBuffer(source)
      ? source
      : Buffer.from([...source].map((each) => JSON.stringify(each)).join('\n'))
    const file = { filename: 'test.jsonl', restore: false, ...options }
    const id = await startImport(this.scope, Readable.from([bytes]), file, this.now)
    await readImportedFile(this.scope, id, this.now)
    await this.jumpTo(this.now)
    return readImport(this.scope, id)
  }

  /** Sets the clock, as after downtime, and does all that is due. */
  async jumpTo(time: string | Date) {
    this.now = new Date(time)
    for (const agent of await agentsOf(this.scope)) await catchUp(this.scope, agent, this.now)
  }

  /** Runs the clock forward, stopping wherever the worker would wake. */
  async runUntil(time: string | Date) {
    for (let next = await this.nextWork(); next && next <= new Date(time); next = await this.nextWork()) {
      await this.jumpTo(next)
    }
    this.now = new Date(time)
  }

  runFor(seconds: number) {
    return this.runUntil(new Date(this.now.getTime() + seconds * 1000))
  }

  async nextWork() {
    const times = []
    for (const agent of await agentsOf(this.scope)) times.push(await nextWorkAt(this.scope, agent, this.now))
    return times.filter((time) => time !== null).sort((first, second) => +first - +second)[0] ?? null
  }

  agent(name = 'ada') {
    return findAgent(this.scope, name)
  }

  async entries(name?: string) {
    return (await listEntries(this.scope, await this.agent(name), ALL)).items
  }

  /** Each of a pattern's changes of state, as "day state", oldest first. */
  async history(pattern: string, name?: string) {
    const entries = (await this.entries(name)).filter((entry) => entry.pattern === pattern)
    return entries.flatMap(({ history }) => history.map(({ day, state }) => `${day} ${state}`)).sort()
  }

  async edition(name?: string) {
    return latestEdition(this.scope, (await this.agent(name)).id)
  }

  async conversations(name?: string) {
    return (await listConversations(this.scope, await this.agent(name), ALL)).items.reverse()
  }

  /** These lists run oldest first. */
  async turns(name?: string) {
    const transcripts = await Promise.all(
      (await this.conversations(name)).map(({ id }) => readTranscript(this.scope, id)),
    )
    return transcripts.flatMap(({ turns }) => turns)
  }

  async cycles(name?: string) {
    return (await listCycles(this.scope, await this.agent(name), ALL)).items.reverse()
  }

  async notes(name?: string) {
    return (
      await listNotes(this.scope, { agentId: (await this.agent(name)).id }, ALL, await loadPatterns(this.scope))
    ).items.reverse()
  }

  async probes(name?: string) {
    return (await listProbes(this.scope, await this.agent(name), ALL)).items.reverse()
  }

  async passes(name?: string) {
    return (await listPasses(this.scope, await this.agent(name), ALL)).items.reverse()
  }
}
