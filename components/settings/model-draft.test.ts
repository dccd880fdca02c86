import { expect, test } from 'vitest'
import type { ConnectionView } from '@/lib/client/views/models'
import { DEFAULT_LIMITS } from '@/lib/models/connection'
import { draftOf, type ModelDraft, reviewModel } from './model-draft'

const SAVED: ConnectionView = {
  server: {
    provider: 'openai-compatible',
    url: 'https://one.example/v1',
    model: 'm',
    observerModel: null,
    hasKey: true,
  },
  fromEnvironment: false,
  problem: null,
  limits: DEFAULT_LIMITS,
}

const reviewed = (edits: Partial<ModelDraft>, saved = SAVED) => reviewModel(saved, { ...draftOf(saved), ...edits })

test.each([
  [{ model: 'other' }, undefined],
  [{ url: 'https://one.example/v1/' }, undefined],
  [{ url: 'https://two.example/v1' }, null],
  [{ removesKey: true }, null],
  [{ url: 'https://two.example/v1', key: ' new ' }, 'new'],
])('after %j the key is sent as %s', (edits, key) => {
  expect(reviewed(edits).change.server).toHaveProperty('key', key)
})

test('limits can be changed where the server cannot, or before there is one', () => {
  const limits = { ...DEFAULT_LIMITS, dailyTokens: 0 }
  for (const saved of [
    { ...SAVED, fromEnvironment: true },
    { ...SAVED, server: null },
  ]) {
    expect(reviewed({ dailyTokens: '0' }, saved)).toEqual({ change: { limits }, problems: {} })
  }
})

test('each problem is put beside its field', () => {
  const { problems } = reviewed({ url: 'localhost', model: ' ', contextTokens: '100' })
  expect(Object.keys(problems).sort()).toEqual(['contextTokens', 'model', 'url'])
})
