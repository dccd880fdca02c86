import { describe, expect, test } from 'vitest'
import { liveScript } from './live'
import { readBack } from './testing/read-back'

describe.each([0, 1] as const)('the live script of character %i', (character) => {
  const scriptFor = (seed: number) => liveScript({ agent: 'Wren', character, seed })

  test('follows from its seed, and is a new conversation for each', () => {
    expect(scriptFor(1)).toEqual(scriptFor(1))
    expect(scriptFor(Date.UTC(2026, 5, 1)).id).not.toBe(scriptFor(1).id)
  })

  test('gives each message an id of its own and no time', () => {
    const messages = scriptFor(1).steps.flat()
    expect(new Set(messages.flatMap(({ id }) => id ?? [])).size).toBe(messages.length)
    expect(messages.filter((message) => 'created_at' in message)).toEqual([])
  })

  test('shows several habits, one divergence and one step with nothing to note', () => {
    for (let seed = 0; seed < 200; seed++) {
      const found = readBack('Wren', scriptFor(seed).steps.flat()).map(({ hits }) => hits)

      expect(found).toHaveLength(5)
      expect(new Set(found.flat()).size).toBeGreaterThanOrEqual(5)
      expect(found.filter((hits) => hits.includes('drops-doubt'))).toHaveLength(1)
      expect(found.filter((hits) => hits.length === 0)).toHaveLength(1)
    }
  })
})
