import { groupBy } from '@/lib/common/collections'
import { instantAt } from '@/lib/common/days'
import type { DatabaseKind } from './database'
import { EVERYONE, type Footprint, isIdle, measure } from './footprint'
import { countJobs } from './queue'
import { type AgentRecord, countFailures, recordOf } from './records'
import { dayAt, NIGHTS, type Script } from './script'
import { deliver, setStage } from './stage'
import { type Exchange, trafficOf } from './traffic'
import { DOWNTIME_DAYS, type Fate, type Moment, TROUBLES, type TroubleName } from './troubles'
import { World } from './world'

export interface Plan {
  database: DatabaseKind
  script: Script
  /** Chooses the traffic. */
  seed: number
  fate: Fate
}

/** All that the predicates are given of one life. */
export interface Observed {
  script: Script
  traffic: Exchange[]
  /** The troubles that struck, in order. */
  troubles: TroubleName[]
  endedAt: Date
  agents: AgentRecord[]
  footprints: Footprint[]
  jobs: number
  starts: number
  crashes: number
  /** As the product itself counted them. */
  failures: number
}

const SITTINGS: Moment[] = ['first-sitting', 'second-sitting']

const morningOf = (index: number): Date => instantAt(dayAt(index), '08:00', NIGHTS.timeZone)

/** A script lived through the real worker, from one morning to the next. */
export class Life {
  private index = 0
  private daysWithoutWorker = 0
  private readonly troubles: TroubleName[] = []
  private readonly footprints: Footprint[] = []

  private constructor(
    readonly world: World,
    private readonly script: Script,
    private readonly traffic: Exchange[],
    private readonly fate: Fate,
  ) {}

  /** The life lasts as long as `use` does. */
  static async with<T>({ database, script, seed, fate }: Plan, use: (life: Life) => Promise<T>): Promise<T> {
    const world = await World.open(database, morningOf(0))
    try {
      await setStage(script, world.now)
      await world.startWorker()
      return await use(new Life(world, script, trafficOf(script, seed), fate))
    } finally {
      await world.close()
    }
  }

  /** Lives until the morning of the day with this index. */
  async liveUntil(index: number): Promise<void> {
    while (this.index < index) await this.liveOneDay()
  }

  async observe(): Promise<Observed> {
    const { script, traffic, troubles, footprints, world } = this
    const agents = []
    for (const character of script.cast) agents.push(await recordOf(character))
    const { starts, crashes } = world
    const counts = { jobs: await countJobs(null), starts, crashes, failures: await countFailures() }
    return { script, traffic, troubles, endedAt: world.now, agents, footprints: [...footprints], ...counts }
  }

  private async liveOneDay(): Promise<void> {
    const { world, script, traffic } = this
    const [morning, nextMorning] = [morningOf(this.index), morningOf(this.index + 1)]
    const trouble = this.fate.get(this.index)
    const today = traffic.filter(({ at }) => at >= morning && at < nextMorning)
    const deliveries = [...groupBy(today, ({ at }) => at.getTime())]
    const nextNews = new Date(deliveries[SITTINGS.length]?.[0] ?? nextMorning)
    const reach = async (moment: Moment | undefined): Promise<void> => {
      if (!trouble || TROUBLES[trouble].at !== moment) return
      await TROUBLES[trouble].strike(world, nextNews)
      this.troubles.push(trouble)
    }

    await reach('morning')
    for (const [sitting, [at, exchanges]] of deliveries.entries()) {
      await world.runUntil(new Date(at))
      await world.despiteTraps(() => deliver(script, exchanges, traffic, world.now))
      await reach(SITTINGS[sitting])
    }
    await world.runUntil(nextMorning)
    if (world.armed) throw new Error(`The worker never reached the place for “${trouble}” on ${dayAt(this.index)}.`)

    this.index += 1
    if (!world.hasWorker) await this.countDayWithoutWorker()
    // The worker saves its counts of failures by a real timer, between whose ticks several of these days can pass.
    await world.tellWorker({ type: 'save-tallies' })
    if (world.hasWorker) await this.measureIdle()
  }

  private async countDayWithoutWorker(): Promise<void> {
    this.daysWithoutWorker += 1
    if (this.daysWithoutWorker % DOWNTIME_DAYS !== 0) return
    await this.world.startWorker()
    await this.world.finishDueWork()
  }

  private async measureIdle(): Promise<void> {
    const { script, index, world } = this
    const idle = script.cast.filter((character) => isIdle(script, character, index)).map(({ name }) => name)
    const when = { index, day: dayAt(index), recoveries: world.starts + this.troubles.length }
    for (const name of idle) this.footprints.push({ ...(await measure(name)), ...when, heapBytes: null })
    if (idle.length < script.cast.length) return
    this.footprints.push({ ...(await measure(EVERYONE)), ...when, heapBytes: await world.weighWorker() })
  }
}
