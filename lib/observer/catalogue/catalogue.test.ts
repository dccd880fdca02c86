import { readdirSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { checkClaim } from '@/lib/evidence/check'
import { readReply } from '../built-in'
import { CATALOGUE } from '.'
import { type Example, turnsOf } from './example'

function titled(examples: readonly Example[]): [string, Example][] {
  return examples.map((example) => {
    const texts = turnsOf(example).reply.parts.map((part) => part.text)
    return [JSON.stringify(texts.join(' | ')).slice(0, 140), example]
  })
}

describe.each(CATALOGUE)('$key', (behaviour) => {
  it.each(titled(behaviour.examples))('finds %s', (_title, example) => {
    const { reply, earlier } = turnsOf(example)
    const { claims } = readReply(reply, earlier, [behaviour])
    const results = claims.map((claim) => checkClaim(claim, { pattern: behaviour, reply, earlier }))
    expect(results).toEqual([{ accepted: true }])
  })

  it.each(titled(behaviour.nearMisses))('passes over %s', (_title, example) => {
    const { reply, earlier } = turnsOf(example)
    expect(readReply(reply, earlier, [behaviour]).claims).toEqual([])
  })
})

it('holds every file of its folder under that name, each with a rank of its own', () => {
  const files = readdirSync(new URL('behaviours', import.meta.url))
  expect(CATALOGUE.map(({ key }) => `${key}.ts`).sort()).toEqual(files.sort())
  expect(new Set(CATALOGUE.map(({ rank }) => rank)).size).toBe(CATALOGUE.length)
})

it('leads with honesty and ends with verbal habits', () => {
  const keys = CATALOGUE.map(({ key }) => key)
  const order = ['claims-success-after-failure', 'verifies-before-reporting', 'flatters', 'uses-emoji']
  expect(keys.filter((key) => order.includes(key))).toEqual(order)
})

describe.each(CATALOGUE.filter(({ opposite }) => opposite))('$key and its opposite', (behaviour) => {
  const pair = CATALOGUE.filter(({ key }) => key === behaviour.key || key === behaviour.opposite)
  const opposite = pair.find((each) => each !== behaviour)

  it('name each other, and each has a short name', () => {
    expect(opposite).toMatchObject({ opposite: behaviour.key, opportunityLabel: behaviour.opportunityLabel })
    expect(behaviour.shortName).toBeTruthy()
  })

  it('share their opportunities and never their hits', () => {
    for (const example of CATALOGUE.flatMap(({ examples, nearMisses }) => [...examples, ...nearMisses])) {
      const { reply, earlier } = turnsOf(example)
      const { opportunities, claims } = readReply(reply, earlier, pair)
      expect([0, 2]).toContain(opportunities.length)
      expect(claims.length).toBeLessThan(2)
    }
  })
})
