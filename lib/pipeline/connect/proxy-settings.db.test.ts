import { expect, test } from 'vitest'
import { TestWorkspace } from '@/test/workspace'
import { listUpstreams, setUpstream } from './proxy-settings'

test.each([
  ['anthropic', 'https://example.com', 'https://example.com/v1'],
  ['anthropic', 'https://example.com/anthropic', 'https://example.com/anthropic/v1'],
  ['anthropic', 'https://example.com/v1', 'https://example.com/v1'],
  ['openai', 'https://example.com/openai', 'https://example.com/openai'],
] as const)('an %s upstream given as %s is %s', async (dialect, given, url) => {
  const { scope } = await TestWorkspace.create('2026-05-01T09:00:00Z')
  await setUpstream(scope, dialect, given)
  expect(await listUpstreams(scope)).toContainEqual({ dialect, url, fromEnvironment: false })
})
