import { expect, it } from 'vitest'
import type { EditionEntry } from '@/lib/client/api'
import { compareEditions } from './compare-editions'

function line(pattern: string, hits: number, state: EditionEntry['state'] = 'established'): EditionEntry {
  return { pattern, statement: pattern, state, hits, opportunities: 10, opportunityLabel: 'replies' }
}

it('names each line that changed, beliefs first, and no other', () => {
  const before = [
    line('same', 1),
    line('moved', 2),
    line('gone', 3, 'fading'),
    line('old', 4),
    line('back', 5, 'fading'),
  ]
  const after = [line('same', 1), line('moved', 3), line('old', 4, 'fading'), line('back', 2), line('new', 6)]

  expect(compareEditions(before, after).map(({ kind, pattern, detail }) => [kind, pattern, detail])).toEqual([
    ['Added', 'new', '60% (6 of 10)'],
    ['Dropped', 'gone', 'was 30% (3 of 10)'],
    ['Now fading', 'old', 'was 40% (4 of 10)'],
    ['Restored', 'back', '20% (2 of 10)'],
    ['New figures', 'moved', '20% (2 of 10) → 30% (3 of 10)'],
  ])
})
