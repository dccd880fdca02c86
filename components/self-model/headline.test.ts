import { expect, it } from 'vitest'
import type { EntryView } from '@/lib/client/api'
import { describeNight } from './headline'

const ENTRIES: Pick<EntryView, 'history'>[] = [
  { history: [{ day: '2026-03-09', state: 'fading' }] },
  { history: [{ day: '2026-03-09', state: 'fading' }] },
  {
    history: [
      { day: '2026-03-01', state: 'exploring' },
      { day: '2026-03-09', state: 'established' },
    ],
  },
]

it('tells what one night changed', () => {
  expect(describeNight(ENTRIES, '2026-03-09')).toBe('Last night one habit was established and 2 began to fade.')
})

it('says nothing of a night that changed nothing', () => {
  expect(describeNight(ENTRIES, '2026-03-10')).toBeNull()
})
