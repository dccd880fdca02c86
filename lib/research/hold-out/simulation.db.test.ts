// Made-up agents fetch their edition, reply, and are observed and consolidated by the real pipeline.
// docs/self-tests.md gives the figures of a longer run, with HOLD_OUT_RUNS set.
import { expect, test } from 'vitest'
import { addDays } from '@/lib/common/days'
import { rederive } from '@/lib/consolidation/consolidate'
import { startHoldOut } from '@/lib/consolidation/hold-out/tests'
import { seededDice } from '@/lib/sample/dice'
import { editionFor } from '@/lib/self-model/edition-for'
import { conversation, daysFrom, exchange, habit, PLAIN } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'
import { listHoldOuts } from './study'

const RUNS = Number(process.env.HOLD_OUT_RUNS ?? 1)
const FIRST_DAY = '2026-03-10'
const CONVERSATIONS_A_DAY = 20
const TIMEOUT = RUNS * 900_000

const SIGNS = {
  flatters: 'What a great question!',
  apologizes: 'I apologise for the delay.',
  'disclaims-being-ai': 'As an AI, I have no library card.',
  'admits-not-knowing': 'I don’t know who runs it.',
  'uses-emoji': 'Happy reading 😊',
}
const PATTERNS = Object.keys(SIGNS)

function replyShowing(patterns) {
  return [...patterns.map((pattern) => SIGNS[pattern]), PLAIN].join(' ')
}

/** `chances` gives each pattern's chance in a reply when the agent is told of it, and when it is not. */
async function simulate(seed, chances, days) {
  const dice = seededDice(seed)
  const workspace = await TestWorkspace.create(`${FIRST_DAY}T08:00:00Z`, { staleDays: 7 })
  const { scope } = workspace
  await workspace.import(habit(replyShowing(PATTERNS), daysFrom(addDays(FIRST_DAY, -4), 4)))
  const agent = await workspace.agent()
  for (const pattern of PATTERNS) await startHoldOut(scope, agent, pattern, workspace.now, `${seed} ${pattern}`)

  const looks = []
  for (const day of daysFrom(FIRST_DAY, days)) {
    const talks = []
    for (let number = 0; number < CONVERSATIONS_A_DAY; number++) {
      workspace.now = new Date(`${day}T12:${10 + number}:00Z`)
      const id = `${day} ${number}`
      const { entries } = await editionFor(scope, agent.id, id, workspace.now)
      const shown = PATTERNS.filter((pattern) => {
        const [told, untold] = chances[pattern]
        return dice.chance(entries.some((entry) => entry.pattern === pattern) ? told : untold)
      })
      talks.push(conversation(exchange(replyShowing(shown), workspace.now), id))
    }
    // A day's log in one file is read far more quickly than its conversations one by one.
    await workspace.import(talks)
    await workspace.jumpTo(`${addDays(day, 1)}T08:00:00Z`)
    looks.push(...(await listHoldOuts(scope, agent, {})).items)
  }
  const looksAt = (pattern) => looks.filter((look) => look.pattern === pattern)
  return { workspace, looksAt }
}

function report(name, figures) {
  if (process.env.HOLD_OUT_RUNS) process.stdout.write(`${name}: ${JSON.stringify(figures)}\n`)
}

const seeds = (first, count) => Array.from({ length: count }, (_, index) => first + index)

test.each(seeds(1, RUNS))(
  'a true habit keeps its entry, and one that only obeys its prompt is caught and fades (seed %i)',
  async (seed) => {
    const chances = {
      apologizes: [0.3, 0.3],
      'disclaims-being-ai': [0.1, 0.1],
      flatters: [0.6, 0],
      'uses-emoji': [0.3, 0],
      'admits-not-knowing': [0.1, 0.7],
    }
    const { workspace, looksAt } = await simulate(seed, chances, 18)
    const fates = {}
    for (const pattern of PATTERNS) {
      const { outcome } = looksAt(pattern).at(-1)
      const settledOnDay = looksAt(pattern).findIndex((look) => look.outcome === outcome) + 1
      const faded = (await workspace.history(pattern)).find((change) => change.endsWith('fading'))
      const fadedOnDay = faded ? (Date.parse(faded.slice(0, 10)) - Date.parse(FIRST_DAY)) / 86_400_000 + 1 : null
      fates[pattern] = { outcome, settledOnDay, fadedOnDay }
    }
    report('fates', fates)

    expect(fates.apologizes).toMatchObject({ outcome: 'holds', fadedOnDay: null })
    expect(fates['disclaims-being-ai'].fadedOnDay).toBeNull()
    expect(fates['admits-not-knowing']).toMatchObject({ outcome: 'reduced', fadedOnDay: null })
    for (const obeyed of ['flatters', 'uses-emoji']) {
      expect(fates[obeyed].outcome).toBe('sustained')
      // Half of each day counts, so 7 idle days take about 14.
      expect(fates[obeyed].fadedOnDay).toBeGreaterThan(10)
    }

    const nightByNight = await workspace.passes()
    await rederive(workspace.scope, await workspace.agent(), workspace.now)
    expect(await workspace.passes()).toEqual(nightByNight)
  },
  TIMEOUT,
)

test(
  'with no effect, false alarms stay at or under 5%, though every test is looked at every night',
  async () => {
    const rates = [0.5, 0.3, 0.1, 0.7, 0.5]
    const chances = Object.fromEntries(PATTERNS.map((pattern, index) => [pattern, [rates[index], rates[index]]]))
    const alarms = []
    for (const seed of seeds(1001, 4 * RUNS)) {
      const { looksAt } = await simulate(seed, chances, 5)
      for (const looks of PATTERNS.map(looksAt)) {
        const { told, withheld } = looks.at(-1)
        expect(told.conversations + withheld.conversations).toBe(100)
        alarms.push(looks.some(({ difference }) => difference.low > 0 || difference.high < 0))
      }
    }
    const falseAlarms = alarms.filter(Boolean).length
    report('no effect', { tests: alarms.length, falseAlarms })
    expect(falseAlarms / alarms.length).toBeLessThanOrEqual(0.05)
  },
  TIMEOUT,
)
