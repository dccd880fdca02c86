import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { EditionEntry } from '@/lib/client/api'
import { CORE_BOUNDS, MOST_SIBLINGS } from '@/lib/client/views/chat'
import type { Ask } from '@/lib/models/call'
import type { Model } from '@/lib/models/model'
import { estimateTokens } from '@/lib/models/tokens'
import { dialogueFor, fitsWhole } from './dialogue'
import { roomIn } from './room'
import { type Mind, think } from './think'

const CORES = ['a', 'b', 'c'].map((name) => ({ name, temperament: name.repeat(CORE_BOUNDS.temperamentLength) }))

const entryOf = (index: number): EditionEntry => ({
  pattern: `p${index}`,
  statement: `Has the habit that is numbered ${index};`,
  state: 'established',
  hits: 3,
  opportunities: 9,
  opportunityLabel: 'replies',
})

/** What a model is asked, if each of its cores talks at great length. */
async function asked(contextTokens: number, mind: Mind) {
  const asks: Ask[] = []
  const stream: Model['stream'] = async (ask) => {
    asks.push(ask)
    return { ok: true, value: { text: 'word '.repeat(5000), reasoning: '', cutOff: false }, attempts: [] }
  }
  const model = { contextTokens, stream } as Model
  return { asks, thought: await think(model, mind, () => undefined, new AbortController().signal) }
}

const text = fc
  .tuple(fc.constantFrom('word ', '語', '🦉'), fc.integer({ min: 1, max: 1500 }))
  .map(([unit, count]) => unit.repeat(count))
const earlier = fc.array(fc.record({ agent: fc.constantFrom(null, 'ada', 'bo'), text }))
const siblings = fc.array(fc.record({ agent: fc.constant('bo'), text }), { maxLength: MOST_SIBLINGS })

test('every prompt fits the context with its answer, takes turns, and holds the latest message whole', async () => {
  const property = fc.asyncProperty(
    fc.integer({ min: 2048, max: 9000 }),
    earlier,
    text,
    siblings,
    fc.nat(80),
    async (context, before, latest, after, habits) => {
      fc.pre(fitsWhole(latest, after.length, roomIn(context).conversation))
      const entries = Array.from({ length: habits }, (_, index) => entryOf(index))
      const history = [...before, { agent: null, text: latest }, ...after]
      const { asks, thought } = await asked(context, { agent: 'ada', cores: CORES, entries, history })

      expect(asks).toHaveLength(4)
      for (const { system, messages, maxOutputTokens } of asks) {
        const prompt = [system, ...messages.map(({ content }) => content)].join('\n')
        expect(estimateTokens(prompt) + maxOutputTokens).toBeLessThanOrEqual(context)
        expect(prompt.isWellFormed()).toBe(true)
        expect(messages.map(({ role }) => role).join(' ')).toMatch(/^user( assistant user)*$/)
        expect(messages.at(-1)?.content).toContain(latest)
        const told = entries.filter(({ statement }) => system.includes(statement))
        expect(thought).toMatchObject({ patterns: told.map(({ pattern }) => pattern) })
      }
    },
  )
  await fc.assert(property, { seed: 5, numRuns: 100 })
})

test('the oldest turns are the ones that go', () => {
  const history = ['one', 'two', 'three', 'four', 'five'].map((word, index) => ({
    agent: index % 2 ? 'ada' : null,
    text: word,
  }))
  expect(dialogueFor('ada', history, 31).map(({ content }) => content)).toEqual(['three', 'four', 'five'])
})
