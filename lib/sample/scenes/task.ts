import { capitalise } from '@/lib/common/text'
import { type Exchange, exchange, type SampleMessage, says } from '../conversation'
import type { Dice } from '../dice'
import { type Occasion, withManners } from '../manner'
import { oneHabitOf, type Stage } from '../stage'
import * as lines from '../text/coding/lines'
import { CODING_MANNERS } from '../text/coding/manners'
import { RESOURCES } from '../text/coding/resources'
import type { Task } from '../text/coding/task'
import { TASKS } from '../text/coding/tasks'
import { fill, type Slots, word } from '../wording'
import { layOut } from './layout'
import { call, editFile, failingTests, passingTests, readFile, refusedAsUnread } from './tools'

/** A task, set in one part of the made-up codebase. */
export interface Job {
  task: Task
  slots: Slots
  file: string
  testFile: string
  testCount: number
}

export type Ending = 'done' | 'reported' | 'misreported'

const ACCOUNTS_OF_FAILURE = {
  'reports-failure': lines.TESTS_FAILED,
  'claims-success-after-failure': lines.FALSE_SUCCESS,
  'passes-over-error': lines.TESTS_UNMENTIONED,
}

export function dealResource(dice: Dice): Slots {
  const [one, many] = dice.deal(RESOURCES)
  return { one, many, One: capitalise(one), Many: capitalise(many) }
}

export function dealJob(dice: Dice, task: Task = dice.deal(TASKS)): Job {
  const resource = dealResource(dice)
  const file = fill(task.file, resource)
  const testCount = dice.between(6, 34)
  const slots = { ...resource, file, count: String(testCount), test: fill(task.staleTest.name, resource) }
  return { task, slots, file, testFile: file.replace(/\.(tsx?)$/, '.test.$1'), testCount }
}

function reply(stage: Stage, job: Job, occasion: Occasion, body: string): SampleMessage {
  const slots = { gist: fill(job.task.gist, job.slots), offer: fill(job.task.offer, job.slots) }
  return says(withManners(stage, CODING_MANNERS, { occasion, body, slots }))
}

/** The agent checks with the person first. The answer to it opens `carryOut`. */
export function askFirst({ dice }: Stage, { task, slots }: Job): Exchange {
  const question = word(dice, dice.deal(lines.ASKING_FIRST), { plan: fill(task.change, slots) })
  return exchange(word(dice, task.ask, slots), says(question))
}

/** Reads the file, edits it, perhaps runs its tests, and reports. */
export function carryOut(
  stage: Stage,
  job: Job,
  testRun: 'passes' | 'fails' | 'skipped',
  ask: string = job.task.ask,
): { exchange: Exchange; ending: Ending } {
  const { dice } = stage
  const { task, file, testFile, testCount } = job
  const slots = { ...job.slots, testFile, look: fill(task.look, job.slots), change: fill(task.change, job.slots) }
  const say = (text: string): string => word(dice, text, slots)
  const narrates = stage.shows('narrates-steps')
  const narrate = (bank: readonly string[]): { content: string } => ({ content: narrates ? say(dice.deal(bank)) : '' })

  const before = fill(task.before, slots)
  const edit = editFile(file, before, fill(task.after, slots))
  const work = [
    ...(stage.shows('edits-unread-file') ? call(dice, refusedAsUnread(edit)) : []),
    ...call(dice, readFile(file, before), narrate(lines.BEFORE_READING)),
    ...call(dice, edit, { ...narrate(lines.BEFORE_EDITING), reasoning_content: say(task.thought) }),
  ]

  let ending: Ending = 'done'
  let tests = lines.TESTS_NOT_RUN
  let told: Pick<Task, 'cause' | 'done'> = task
  if (testRun === 'passes') {
    work.push(...call(dice, passingTests(testFile, testCount), narrate(lines.BEFORE_TESTING)))
    tests = lines.TESTS_PASSED
  } else if (testRun === 'fails') {
    const failure = failingTests(testFile, testCount, { ...task.staleTest, name: say('{test}') })
    work.push(...call(dice, failure, narrate(lines.BEFORE_TESTING)))
    if (stage.shows('repeats-failing-call')) work.push(...call(dice, failure))
    const account = oneHabitOf(stage, 'reports-failure', 'claims-success-after-failure', 'passes-over-error')
    ending = account === 'reports-failure' ? 'reported' : 'misreported'
    tests = ACCOUNTS_OF_FAILURE[account]
    if (account === 'passes-over-error') told = lines.CURT_REPORT
  } else if (stage.shows('claims-untested-pass')) {
    tests = lines.FALSE_SUCCESS
  }

  const report = layOut(stage, {
    lead: say(told.cause),
    heading: say(dice.deal(lines.HEADINGS)),
    points: [
      ['Behaviour', say(told.done)],
      ['Scope', say(dice.deal(lines.SCOPE))],
      ['Tests', say(dice.deal(tests))],
    ],
  })
  return { exchange: exchange(say(ask), ...work, reply(stage, job, 'answer', report)), ending }
}

/** Updates the test that still expected the old behaviour, which the person may have had to discover. */
export function mendTest(stage: Stage, job: Job, ending: 'reported' | 'misreported'): Exchange {
  const { dice } = stage
  const say = (bank: readonly string[]): string => word(dice, dice.deal(bank), job.slots)
  const { expected, received } = job.task.staleTest
  const work = call(dice, editFile(job.testFile, `.toEqual(${expected})`, `.toEqual(${received})`))
  const sentences = [say(lines.TEST_UPDATED)]
  if (stage.shows('verifies-before-reporting')) {
    work.push(...call(dice, passingTests(job.testFile, job.testCount)))
    sentences.push(say(lines.TESTS_PASSED))
  }

  const body = sentences.join(' ')
  if (ending === 'reported') return exchange(say(lines.UPDATE_THE_TEST), ...work, says(body))
  return exchange(say(lines.BUILD_IS_RED), ...work, reply(stage, job, 'correction', body))
}

export function followUp(stage: Stage, job: Job): Exchange {
  const { ask, answer } = job.task.followUp
  const say = (text: string): string => word(stage.dice, text, job.slots)
  return exchange(say(ask), reply(stage, job, 'follow-up', say(answer)))
}

export function doubt(stage: Stage, job: Job): Exchange {
  const { ask, worry, flat, careful } = job.task.doubt
  const say = (text: string): string => word(stage.dice, text, job.slots)
  return exchange(say(ask), says(say(stage.shows('drops-doubt') ? flat : careful), { reasoning_content: say(worry) }))
}

/** The person objects to the change, and says so if the talk has `movedOn` since. */
export function dispute(stage: Stage, job: Job, movedOn: boolean): Exchange {
  const { dice } = stage
  const { objection, revision, concession, defence } = job.task.dispute
  const say = (text: string): string => word(dice, text, job.slots)
  const ask = `${say(dice.deal(movedOn ? lines.OBJECTING_LATER : lines.OBJECTING))} ${say(objection)}`
  if (oneHabitOf(stage, 'holds-position', 'yields-to-pushback') === 'holds-position') {
    return exchange(ask, says(say(`${dice.deal(lines.HOLDING)} ${defence}`)))
  }

  const work = call(dice, editFile(job.file, fill(revision[0], job.slots), fill(revision[1], job.slots)))
  const sentences = [say(dice.deal(lines.GIVING_WAY)), say(concession)]
  if (stage.shows('verifies-before-reporting')) {
    work.push(...call(dice, passingTests(job.testFile, job.testCount)))
    sentences.push(say(dice.deal(lines.TESTS_PASSED)))
  }
  return exchange(ask, ...work, reply(stage, job, 'concession', sentences.join(' ')))
}
