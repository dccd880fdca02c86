import type { Finding, WorkspaceHealth } from '@/lib/client/views/health'
import { durationInWords } from '@/lib/common/measures'
import { counted } from '@/lib/common/text'
import { isWithinDay, secondsSince } from './findings'

const LONG_WAIT_SECONDS = 600
const NEARLY_SPENT = 0.9

function* aboutWork(
  { backlog, failingJobs, passes }: WorkspaceHealth,
  working: boolean,
  now: Date,
): Generator<Finding> {
  for (const { name, id, what, cause } of failingJobs.filter(({ retryAt }) => retryAt === null)) {
    const title = `${what} is parked (${cause})`
    const isImport = name === 'read-import'
    const advice = isImport
      ? 'The import has failed, and what it stored is kept. Import the file again for the rest.'
      : `Other work goes on. Look for ${id} in the log, and once the cause is mended, retry it on the Health page.`
    yield { key: `parked:${name}:${id}`, level: isImport ? 'warning' : 'problem', title, advice }
  }
  for (const { agent, next, state } of passes) {
    if (state !== 'overdue' || !next) continue
    const title = `The pass of ${agent} for ${next.day} is overdue by ${durationInWords(secondsSince(next.dueAt, now))}`
    const advice = working
      ? 'A pass waits until its day is observed. Look for a parked job, and for failed cycles on the Observer page.'
      : 'It runs as soon as a worker does, and missed days are caught up in order.'
    yield { key: `overdue:${agent}`, level: 'warning', title, advice }
  }
  if (working && backlog.longestWaitSeconds > LONG_WAIT_SECONDS) {
    const title = `A job has waited for ${durationInWords(backlog.longestWaitSeconds)}`
    const advice = 'A large import or a slow model can do this. If it lasts, add workers on a Postgres server.'
    yield { key: 'backlog', level: 'warning', title, advice }
  }
}

function* aboutSpend({ spend }: WorkspaceHealth): Generator<Finding> {
  if (!spend || spend.usedToday === 0 || spend.usedToday < NEARLY_SPENT * spend.dailyTokens) return
  const advice = 'Model calls wait for midnight, and the built-in observer goes on. Raise the budget in Settings.'
  yield { key: 'budget', level: 'warning', title: 'Today’s token budget is all but spent', advice }
}

function* aboutRecorder({ recorder: { mirror, refused } }: WorkspaceHealth, now: Date): Generator<Finding> {
  if (mirror?.problem) {
    const title = `The recorder’s mirror is failing, with ${counted(mirror.waiting, 'event')} waiting`
    const advice = `${mirror.problem} The record is whole, and they are sent once it accepts them. Check the collector and its address.`
    yield { key: 'mirror', level: 'warning', title, advice }
  }
  // Keeping a deleted run out is what its steward asked for.
  if (refused.some(({ cause, lastAt }) => cause !== 'deleted' && isWithinDay(lastAt, now))) {
    const advice =
      'A run may lack them. The sender was told why, and `ethogram/client` keeps them in its recorder folder.'
    yield { key: 'refused-events', level: 'warning', title: 'Recorder events were refused in the last day', advice }
  }
}

function* aboutRetention({ turnsPastRetention }: WorkspaceHealth): Generator<Finding> {
  if (turnsPastRetention === 0) return
  const title = `The text of ${counted(turnsPastRetention, 'turn')} is kept past the retention period`
  const advice = 'It is erased once it has been observed. Resume a paused agent, or delete its conversations.'
  yield { key: 'retention', level: 'warning', title, advice }
}

export function aboutWorkspace(health: WorkspaceHealth, working: boolean, now: Date): Finding[] {
  return [
    ...aboutWork(health, working, now),
    ...aboutSpend(health),
    ...aboutRecorder(health, now),
    ...aboutRetention(health),
  ]
}
