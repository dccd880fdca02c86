// A test's workspace, seen through the flight recorder of its agent, ada.
import type { Checkpoint } from '@/lib/client/views/recorder'
import { db } from '@/lib/db/client'
import { readConsistently } from '@/lib/db/consistent'
import { recordEvents } from '@/lib/pipeline/record-events'
import { verifyPack } from '@/lib/recorder/pack/verify'
import { packOf } from '@/lib/recorder/pack/write'
import { findRun } from '@/lib/recorder/runs'
import { readSnapshot } from '@/lib/recorder/snapshot/store'
import { TestWorkspace } from './workspace'

interface Which {
  run?: string
  frames?: boolean
}

export class RecorderWorkspace {
  private constructor(readonly workspace: TestWorkspace) {}

  static async create() {
    return new RecorderWorkspace(await TestWorkspace.create('2026-03-02T09:00:00Z'))
  }

  get scope() {
    return this.workspace.scope
  }

  get now() {
    return this.workspace.now
  }

  agent() {
    return this.workspace.agent()
  }

  send(events: unknown[], run = 'first') {
    return recordEvents(this.scope, { agent: 'ada', run, events }, this.now)
  }

  async run(name = 'first') {
    return findRun(this.scope, await this.agent(), name)
  }

  async snapshot() {
    return readSnapshot(this.scope, await this.agent())
  }

  async pack({ run, frames = false }: Which = {}) {
    const lines: string[] = []
    for await (const line of packOf(this.scope, await this.run(run), { frames })) lines.push(line)
    return lines
  }

  async verified(which?: Which, saved?: Checkpoint) {
    return verifyPack(await this.pack(which), saved)
  }

  async verify(which?: Which, saved?: Checkpoint) {
    return (await this.verified(which, saved)).verification
  }

  readOnly<T>(work: () => Promise<T>) {
    return readConsistently(work)
  }

  /** The names of this workspace's waiting jobs. */
  async jobs() {
    const jobs = await db().$queryRaw<{ key: string }[]>`
      SELECT key FROM graphile_worker._private_jobs WHERE payload->>'workspaceId' = ${this.scope.workspaceId}`
    return jobs.map(({ key }) => key.split(':')[0])
  }
}
