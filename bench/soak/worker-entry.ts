// The product's own worker, in a process whose clock the soak sets. Its one argument is the time at which it starts.
import pg from 'pg'
import { saveTallies } from '@/lib/db/tally-store'
import type { Answer, Order, Tripwire } from './messages'

let now = Number(process.argv[2])
let tripwire: Tripwire | null = null
let carryOn = (): void => {}
const leaked: unknown[] = []

const answer = (message: Answer): void => void process.send?.(message)

// The job queue and the tasks both read the time from here. Timers keep their real length.
globalThis.Date = new Proxy(Date, {
  construct: (Real, given, Derived) => Reflect.construct(Real, given.length === 0 ? [now] : given, Derived),
  get: (Real, property) => (property === 'now' ? () => now : Reflect.get(Real, property)),
})

// Holding back one statement's result keeps its transaction open, so that trouble strikes at a known place.
pg.Client.prototype.query = new Proxy(pg.Client.prototype.query, {
  apply(query, client, given: [string | { text?: string }]) {
    const result: unknown = Reflect.apply(query, client, given)
    const text = typeof given[0] === 'string' ? given[0] : given[0].text
    if (tripwire === null || !text?.includes(tripwire) || !(result instanceof Promise)) return result
    tripwire = null
    return result.finally(() => {
      answer({ type: 'tripped' })
      return new Promise<void>((resolve) => {
        carryOn = resolve
      })
    })
  },
})

process.on('message', async (order: Order) => {
  if (order.type === 'set-clock') now = order.now
  if (order.type === 'arm') tripwire = order.tripwire
  if (order.type === 'carry-on') carryOn()
  if (order.type === 'leak') leaked.push(Array(1_000_000).fill(0.5))
  if (order.type === 'weigh') globalThis.gc?.()
  if (order.type === 'save-tallies') await saveTallies(String(process.env.DATABASE_URL))
  answer({ type: 'done', heapBytes: process.memoryUsage().heapUsed })
})
process.on('disconnect', () => process.exit(1))

await import('@/workers/main')
answer({ type: 'ready' })
