// Drives an agent that acts through the recorder, in a test's own workspace.
import type { Deletable } from '@/lib/client/api'
import type { RunEvent } from '@/lib/client/sdk/events'
import { addDays } from '@/lib/common/days'
import { db } from '@/lib/db/client'
import { curate } from '@/lib/pipeline/curate'
import { recordEvents } from '@/lib/pipeline/record-events'
import { listPackets } from '@/lib/recorder/packets/views'
import type { SettingsChange } from '@/lib/settings/schema'
import { eventsOfTries, type Try } from './tries'
import { TestWorkspace } from './workspace'

export const dayNumber = (day: number) => addDays('2026-02-28', day)

export class ActingAgent {
  private constructor(readonly workspace: TestWorkspace) {}

  /** It begins on day 1, which is 1 March. */
  static async create(settings: SettingsChange = {}) {
    return new ActingAgent(await TestWorkspace.create('2026-03-01T09:00:00Z', settings))
  }

  send(run: string, events: RunEvent[], sample = false) {
    return recordEvents(this.workspace.scope, { agent: 'ada', run, events, sample }, this.workspace.now)
  }

  /** Runs the clock to that day's noon, when the pass for the day before has run. */
  reach(day: number) {
    return this.workspace.runUntil(`${dayNumber(day)}T12:00:00Z`)
  }

  /** One run on each of these days, named after it, and then the last day's night. */
  async act(days: number[], tries: Try[]) {
    for (const day of days) {
      await this.reach(day)
      await this.send(`day-${day}`, eventsOfTries(tries))
    }
    await this.reach(Math.max(...days) + 1)
  }

  /** Oldest first. */
  async packets(filter: Partial<Parameters<typeof listPackets>[2]> = {}) {
    const { scope } = this.workspace
    return (await listPackets(scope, await this.workspace.agent(), { limit: 1000, ...filter })).items.reverse()
  }

  async entry() {
    const [entry, ...others] = await this.workspace.entries()
    if (!entry || others.length > 0) throw new Error(`Expected one entry, and found ${entry ? 'more' : 'none'}.`)
    return entry
  }

  async run(name: string) {
    const { id } = await db().run.findFirstOrThrow({ where: { agentId: (await this.workspace.agent()).id, name } })
    return { kind: 'run' as const, id }
  }

  async payload(run: string, eventId: string) {
    const where = { runId: (await this.run(run)).id, event: { eventId } }
    const { id, runId, sequence } = await db().runPayload.findFirstOrThrow({ where })
    return { kind: 'payload' as const, id, runId, sequence }
  }

  delete(...items: Deletable[]) {
    return curate(this.workspace.scope, items, this.workspace.now)
  }
}
