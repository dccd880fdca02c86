import { setTimeout as sleep } from 'node:timers/promises'
import { seededDice } from '@/lib/sample/dice'
import type { Tripwire } from './messages'
import type { Script } from './script'
import type { World } from './world'

/** The points of a day at which trouble can begin. At each of the last two, a delivery has just been stored. */
export type Moment = 'morning' | 'first-sitting' | 'second-sitting'

interface Trouble {
  at: Moment
  /** `nextNews` is when the day's late conversation begins or, if it has none, the next morning. */
  strike(world: World, nextNews: Date): Promise<void>
}

const HOUR_MS = 3_600_000
/** Real time, long enough for a heartbeat to fail. */
const OUTAGE_MS = 3500
/** After this many mornings without a worker, one is started. */
export const DOWNTIME_DAYS = 3

const IN_A_CYCLE = 'INSERT INTO "Reading"'
const IN_A_PASS = 'INSERT INTO "Verdict"'
const BEFORE_AN_EDITION_COMMITS = 'INSERT INTO "public"."Edition"'
/** The work is committed, and the next is not yet set. */
const AFTER_THE_WORK = 'graphile_worker.add_job'

const shifted = ({ now }: World, hours: number): Date => new Date(now.getTime() + hours * HOUR_MS)

async function restart(world: World, signal: 'SIGTERM' | 'SIGKILL'): Promise<void> {
  await world.endWorker(signal)
  await world.startWorker()
}

async function loseDatabase(world: World): Promise<void> {
  await world.database.kill()
  await world.tellWorker({ type: 'carry-on' })
  await sleep(OUTAGE_MS)
  await world.database.start()
}

function trap(tripwire: Tripwire, spring: (world: World) => Promise<void>): Trouble {
  return { at: 'morning', strike: (world) => world.arm(tripwire, () => spring(world)) }
}

export const TROUBLES = {
  'restart during a cycle': trap(IN_A_CYCLE, (world) => restart(world, 'SIGTERM')),
  'kill during a cycle': trap(IN_A_CYCLE, (world) => restart(world, 'SIGKILL')),
  'kill before an edition commits': trap(BEFORE_AN_EDITION_COMMITS, (world) => restart(world, 'SIGKILL')),
  'kill as a job ends': trap(AFTER_THE_WORK, (world) => restart(world, 'SIGKILL')),
  'kill during a pass, then days with no worker': trap(IN_A_PASS, (world) => world.endWorker('SIGKILL')),
  'database outage during a pass': trap(IN_A_PASS, loseDatabase),
  'clock leaps over the rest of a day': {
    at: 'second-sitting',
    strike: (world, nextNews) => world.setClock(nextNews),
  },
  'clock steps back in a conversation': {
    at: 'second-sitting',
    strike: (world) => world.setClock(shifted(world, -3)),
  },
  'clock steps back over a pass, with a restart': {
    at: 'morning',
    async strike(world) {
      await world.setClock(shifted(world, -10))
      await restart(world, 'SIGTERM')
    },
  },
  'clock is years ahead for a moment': {
    at: 'first-sitting',
    async strike(world) {
      const trueTime = world.now
      await world.setClock(shifted(world, 24 * 1000))
      await world.finishDueWork()
      await world.setClock(trueTime)
    },
  },
} satisfies Record<string, Trouble>

export type TroubleName = keyof typeof TROUBLES

/** The trouble of each day that has one, by the day's index. */
export type Fate = ReadonlyMap<number, TroubleName>

/** Every kind of trouble comes once before any comes again. The quiet days at the end have none. */
export function fateOf({ days, quietDays }: Script, seed: number): Fate {
  const dice = seededDice(seed)
  const names = Object.keys(TROUBLES) as TroubleName[]
  const fate = new Map<number, TroubleName>()
  const gap = (): number => dice.between(DOWNTIME_DAYS + 2, 15)
  for (let index = gap(); index < days - quietDays - DOWNTIME_DAYS; index += gap()) fate.set(index, dice.deal(names))
  return fate
}
