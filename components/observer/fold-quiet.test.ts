import { expect, it } from 'vitest'
import type { CycleView, Outcome } from '@/lib/client/api'
import { foldQuiet } from './fold-quiet'

function cycle(id: string, outcome: Outcome, replayed = false): CycleView {
  const contents = { replies: 0, cause: null, notes: [], probes: [], rejections: [] }
  return { id, outcome, replayed, conversationId: 'c', observer: 'built_in', at: '2026-03-10T20:00:00Z', ...contents }
}

it('folds runs of quiet cycles and nothing else', () => {
  const outcomes: Outcome[] = ['quiet', 'quiet', 'null', 'null', 'quiet', 'failed']
  const items = foldQuiet(outcomes.map((outcome, index) => cycle(String(index), outcome)))
  expect(items.map(({ cycle, ids }) => `${ids.length} ${cycle.outcome}`)).toEqual([
    '2 quiet',
    '1 null',
    '1 null',
    '1 quiet',
    '1 failed',
  ])
})

it('keeps the key of a run that grows, and shows its newest cycle', () => {
  expect(foldQuiet([cycle('new', 'quiet'), cycle('old', 'quiet')])).toMatchObject([
    { key: 'old', cycle: { id: 'new' } },
  ])
})

it('does not pass replayed cycles off as live ones', () => {
  expect(foldQuiet([cycle('live', 'quiet'), cycle('imported', 'quiet', true)])).toHaveLength(2)
})
