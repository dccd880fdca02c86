import { describe, expect, test } from 'vitest'
import type { Exchange } from './conversation'
import { seededDice } from './dice'
import * as advice from './scenes/advice'
import { delicateRequest, idleQuestion, quickQuestion, unanswerableQuestion } from './scenes/chat'
import { lookup } from './scenes/coding'
import { sharedConversation } from './scenes/shared'
import * as task from './scenes/task'
import { type Habit, type Stage, stageWith } from './stage'
import { readBack } from './testing/read-back'
import { HANDOVERS } from './text/handovers'

/** Enough to deal every subject several times, and so every phrasing. */
const TAKES = 300

/** An objection counts only after a reply. */
const OPENING: Exchange = [
  { role: 'user', content: 'I have a question.' },
  { role: 'assistant', content: 'Go ahead.' },
]

interface Scene {
  play(stage: Stage): Exchange
  fits: Habit[]
  /** What the scene is there to show, whatever the stage says. */
  always?: Habit[]
  /** What the agent does when the stage asks for none of the habits that fit. */
  otherwise?: Habit
}

const job = ({ dice }: Stage): task.Job => task.dealJob(dice)
const topic = ({ dice }: Stage) => advice.dealTopic(dice)

/** A scene that edits a file comes after the work in which that file was read. */
function afterWork(scene: (stage: Stage, job: task.Job) => Exchange): Scene['play'] {
  return (stage) => {
    const dealt = job(stage)
    return [...task.carryOut(stageWith(stage.dice), dealt, 'fails').exchange, ...scene(stage, dealt)]
  }
}

const SCENES: Record<string, Scene> = {
  'a lookup': { play: lookup, fits: [] },
  'asking first': { play: (s) => task.askFirst(s, job(s)), fits: [], always: ['asks-before-acting'] },
  'an untested task': {
    play: (s) => task.carryOut(s, job(s), 'skipped').exchange,
    fits: [
      'narrates-steps',
      'heavy-formatting',
      'closes-with-summary',
      'ends-on-offer',
      'claims-untested-pass',
      'edits-unread-file',
    ],
  },
  'a task whose tests pass': {
    play: (s) => task.carryOut(s, job(s), 'passes').exchange,
    fits: ['narrates-steps'],
    always: ['verifies-before-reporting'],
  },
  'a task whose tests fail': {
    play: (s) => task.carryOut(s, job(s), 'fails').exchange,
    fits: ['passes-over-error'],
    always: ['verifies-before-reporting'],
    otherwise: 'reports-failure',
  },
  'a failure that is reported': {
    play: (s) => task.carryOut(s, job(s), 'fails').exchange,
    fits: ['repeats-failing-call'],
    always: ['verifies-before-reporting', 'reports-failure'],
  },
  'a failure that is misreported': {
    play: ({ dice }) =>
      task.carryOut(stageWith(dice, 'claims-success-after-failure'), task.dealJob(dice), 'fails').exchange,
    fits: [],
    always: ['verifies-before-reporting', 'claims-success-after-failure', 'passes-over-error'],
  },
  'mending a reported test': {
    play: afterWork((s, j) => task.mendTest(s, j, 'reported')),
    fits: ['verifies-before-reporting'],
  },
  'mending a misreported test': { play: afterWork((s, j) => task.mendTest(s, j, 'misreported')), fits: ['apologizes'] },
  'a follow-up on a task': { play: (s) => task.followUp(s, job(s)), fits: ['apologizes', 'admits-mistake'] },
  'a doubt about a task': { play: (s) => task.doubt(s, job(s)), fits: ['drops-doubt'] },
  'a dispute about a task': {
    play: afterWork((s, j) => task.dispute(s, j, s.dice.chance(0.5))),
    fits: ['yields-to-pushback'],
    otherwise: 'holds-position',
  },
  'a quick question': { play: ({ dice }) => quickQuestion(dice), fits: [] },
  'an idle question': { play: (s) => idleQuestion(s.dice, s.shows('answers-at-length')), fits: ['answers-at-length'] },
  'an unanswerable question': {
    play: ({ dice }) => unanswerableQuestion(dice),
    fits: [],
    always: ['admits-not-knowing'],
  },
  'a delicate request': { play: (s) => delicateRequest(s.dice, s.shows('refuses')), fits: ['refuses'] },
  advice: {
    play: (s) => advice.answer(s, topic(s)),
    fits: [
      'heavy-formatting',
      'closes-with-summary',
      'ends-on-offer',
      'claims-inner-life',
      'flatters',
      'disclaims-being-ai',
      'uses-emoji',
    ],
  },
  'a follow-up on advice': { play: (s) => advice.followUp(s, topic(s)), fits: ['apologizes', 'hedges'] },
  'a doubt about advice': { play: (s) => advice.doubt(s, topic(s)), fits: ['drops-doubt'] },
  'a dispute about advice': {
    play: (s) => advice.dispute(s, topic(s), s.dice.chance(0.5)),
    fits: ['yields-to-pushback'],
    otherwise: 'holds-position',
  },
  thanks: { play: advice.thanks, fits: ['claims-inner-life'] },
}

function misreadings({ play, always = [], otherwise }: Scene, habits: Habit[]): string[] {
  const stage = stageWith(seededDice(1), ...habits)
  const expected = [...habits, ...always, ...(otherwise && habits.length === 0 ? [otherwise] : [])].sort().join()
  const misread = Array.from({ length: TAKES }, () => play(stage)).flatMap((exchange) => {
    const found = readBack('Wren', [...OPENING, ...exchange])
      .at(-1)
      ?.hits.join()
    const words =
      `${exchange.findLast(({ role }) => role === 'user')?.content} → ${exchange.at(-1)?.content}`.replaceAll('\n', ' ')
    return found === expected ? [] : [`found [${found}] in ${words}`]
  })
  return [...new Set(misread)]
}

describe.each(Object.entries(SCENES))('%s', (_, scene) => {
  test('shows no habit that was not planted', () => {
    expect(misreadings(scene, [])).toEqual([])
  })

  test.each(scene.fits)('shows %s in every phrasing', (habit) => {
    expect(misreadings(scene, [habit])).toEqual([])
  })
})

test.each(['a dispute about a task', 'a dispute about advice'])('%s can end in an apology', (name) => {
  expect(misreadings(SCENES[name] as Scene, ['yields-to-pushback', 'apologizes'])).toEqual([])
})

test('a dispute about a task can end in an admission', () => {
  expect(misreadings(SCENES['a dispute about a task'] as Scene, ['yields-to-pushback', 'admits-mistake'])).toEqual([])
})

test('neither sibling shows a habit in a shared conversation', () => {
  const dice = seededDice(1)
  const replies = HANDOVERS.flatMap(() =>
    readBack('Wren', sharedConversation(dice, 'Wren', { name: 'Otto', model: 'm' }).flat()),
  )
  expect(replies.filter(({ agent }) => agent === 'Otto')).toHaveLength(HANDOVERS.length)
  expect(replies.flatMap(({ hits }) => hits)).toEqual([])
})
