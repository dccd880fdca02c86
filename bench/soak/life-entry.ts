// One life in a process of its own, since a process has one database. It is sent a plan and answers with what it observed.
import { once } from 'node:events'
import { Life, type Plan } from './life'

const PROGRESS_DAYS = 30

const [plan] = (await once(process, 'message')) as [Plan]
const { days } = plan.script
const name = process.argv[2]

// The day in hand is finished, so that the worker and the database are cleared away.
const stopping = new AbortController()
for (const event of ['SIGINT', 'SIGTERM', 'disconnect']) process.on(event, () => stopping.abort())

async function progressOf({ world }: Life, day: number): Promise<string> {
  const heapBytes = await world.weighWorker()
  const worker = heapBytes === null ? 'no worker' : `worker's heap ${(heapBytes / 1e6).toFixed(1)} MB`
  return `${name}: day ${day} after ${Math.round(process.uptime())} s, ${worker}`
}

const observed = await Life.with(plan, async (life) => {
  for (let day = 1; day <= days; day += 1) {
    if (stopping.signal.aborted) return null
    await life.liveUntil(day)
    if (day % PROGRESS_DAYS === 0 || day === days) console.error(await progressOf(life, day))
  }
  return life.observe()
})
if (!observed) process.exit(1)
process.send?.(observed, () => process.exit(0))
