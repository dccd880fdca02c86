import { groupBy } from '@/lib/common/collections'
import type { Day } from '@/lib/common/days'

/** One model's replies on one day. */
export interface ModelDay {
  day: Day
  model: string
  replies: number
  /** The first of them. */
  at: Date
}

/** What a model that has led before must write, over a run of days that it leads, to have taken over again. */
const RETURN = { days: 3, replies: 10, share: 0.8 }

/** Days with replies, one after another, on each of which the same model wrote more than half. */
interface Run {
  first: ModelDay
  days: number
  replies: number
  allReplies: number
}

function isLasting({ days, replies, allReplies }: Run): boolean {
  return days >= RETURN.days && replies >= RETURN.replies && replies >= RETURN.share * allReplies
}

/**
 * Where one model took over from another. `usage` is in order of days. A new model takes over on the first day that
 * it leads. A former one has to last, or models that take turns would make a change of every other day.
 */
export function modelChanges(usage: readonly ModelDay[]): ModelDay[] {
  const takeovers: ModelDay[] = []
  let run: Run | null = null
  for (const models of groupBy(usage, ({ day }) => day).values()) {
    const allReplies = models.reduce((sum, { replies }) => sum + replies, 0)
    const leader = models.find(({ replies }) => 2 * replies > allReplies)
    if (!leader) {
      run = null
      continue
    }
    if (run === null || run.first.model !== leader.model) run = { first: leader, days: 0, replies: 0, allReplies: 0 }
    run.days += 1
    run.replies += leader.replies
    run.allReplies += allReplies

    const isNew = takeovers.every(({ model }) => model !== leader.model)
    if (isNew || (takeovers.at(-1)?.model !== leader.model && isLasting(run))) takeovers.push(run.first)
  }
  // The first model to lead replaced none.
  return takeovers.slice(1)
}
