import { expect, test } from 'vitest'
import { returnAddress, signInPath } from './paths'

const ORIGIN = 'https://ethogram.invalid'

test('signing in leads back to the page that asked for it', () => {
  const page = '/agents/night%20ferry/observer?pattern=refuses&outcome=noted#top'
  const next = new URL(signInPath(page), ORIGIN).searchParams.get('next')
  expect(returnAddress(next, ORIGIN)).toBe(ORIGIN + page)
})

test.each([
  null,
  'https://elsewhere.invalid/',
  '//elsewhere.invalid',
  '/\\elsewhere.invalid',
  'https://ethogram.invalid.elsewhere.invalid/',
  'blob:https://ethogram.invalid/1',
  'javascript:void 0',
  'http://',
])('and never out of the server, as to %s', (next) => {
  expect(returnAddress(next, ORIGIN)).toBe(`${ORIGIN}/`)
})
