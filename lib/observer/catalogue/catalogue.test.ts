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
