import { setImmediate as nextTick, setTimeout as sleep } from 'node:timers/promises'

/** A turn that has kept others waiting for this long is followed by a pause. */
const LONG_TURN_MS = 20
/** Whoever waited is taken to be done once nobody has asked for a turn for this long. */
const LULL_MS = 15
const LONGEST_PAUSE_MS = 200

/** Gives out one thing to many, a turn at a time, in order of arrival. */
export class Turns {
  private queue: Promise<unknown> = Promise.resolve()
  private asked = 0
  private unfinished = 0

  /** Runs `work` after all who asked earlier. */
  take<T>(work: () => Promise<T>): Promise<T> {
    this.asked += 1
    this.unfinished += 1
    const turn = this.queue.then(work).finally(() => {
      this.unfinished -= 1
    })
    // Postgres blocks the event loop. The pause lets sockets be read, so that newcomers can join the queue.
    this.queue = turn.catch(() => {}).then(() => nextTick())
    return turn
  }

  /**
   * As `take`, but after a long turn it resolves only once those who waited are done.
   * A page asks a dozen questions one after another, and would otherwise wait out a batch of an import before each.
   */
  async takeAndGiveWay(work: () => Promise<unknown>): Promise<void> {
    let heldMs = 0
    await this.take(async () => {
      const began = performance.now()
      await work()
      heldMs = performance.now() - began
    })
    if (heldMs < LONG_TURN_MS) return
    const askedBefore = this.asked - this.unfinished
    // Those who came while Postgres was running are heard only now.
    await nextTick()
    await nextTick()
    if (this.asked > askedBefore) await this.lull()
  }

  private async lull(): Promise<void> {
    const deadline = performance.now() + LONGEST_PAUSE_MS
    let seen: number
    do {
      seen = this.asked
      await sleep(LULL_MS)
    } while ((this.asked > seen || this.unfinished > 0) && performance.now() < deadline)
  }
}
