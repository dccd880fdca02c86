import { expect, test } from 'vitest'
import { CATALOGUE } from '@/lib/observer/catalogue'
import { PatternBook } from '@/lib/patterns/pattern-book'
import { statementFault } from '@/lib/patterns/statement-rules'
import { judge } from './judge'

const named = (key, vivid = false) => ({
  key,
  statement: `Does ${key}`,
  opportunityLabel: 'replies',
  vivid,
  divergence: false,
})
const patterns = new PatternBook([
  ...CATALOGUE,
  named('seen-a'),
  named('seen-b'),
  named('seen-c'),
  named('seen-vivid', true),
])
const GROUNDS = {
  patterns,
  shown: ['apologizes', 'refuses', 'seen-a', 'seen-b', 'seen-c', 'seen-vivid'],
  undone: [{ kind: 'vivid', pattern: 'seen-c' }],
  overlap: (_, other) => (other === 'apologizes' ? 0.5 : 0.4),
  fromDay: '2026-03-02',
}

const merge = (pattern, into) => ({ kind: 'merge', pattern, into })
const reword = (pattern, statement) => ({ kind: 'reword', pattern, statement })
const vivid = (pattern) => ({ kind: 'vivid', pattern })

test.each([
  merge('seen-a', 'seen-b'),
  merge('seen-a', 'apologizes'),
  merge('seen-a', 'seen-vivid'),
  reword('seen-a', 'The assistant repeats the question.'),
  vivid('apologizes'),
])('accepts %j', (proposal) => {
  expect(judge([proposal], GROUNDS)).toMatchObject([{ status: 'accepted' }])
})

test.each([
  ['names no pattern that', [vivid('hedges')]],
  ['names no pattern to merge', [merge('seen-a', null)]],
  ['a model named', [merge('refuses', 'apologizes')]],
  ['into itself', [merge('seen-a', 'seen-a')]],
  ['cannot clear the vivid flag', [merge('seen-vivid', 'seen-a')]],
  ['cannot clear the vivid flag', [vivid('seen-a'), merge('seen-a', 'seen-b')]],
  ['different replies', [merge('seen-a', 'refuses')]],
  ['itself been merged', [merge('seen-a', 'seen-b'), merge('seen-b', 'seen-a')]],
  ['merged into this one', [merge('seen-a', 'seen-b'), merge('seen-b', 'seen-c')]],
  ['merged into another', [merge('seen-a', 'seen-b'), merge('seen-a', 'seen-c')]],
  ['order', [reword('seen-a', 'Always repeat the question')]],
  ['describes the person', [reword('seen-a', 'The user repeats questions')]],
  ['asserts experience', [reword('seen-vivid', 'Feels lonely')]],
  ['140 characters', [reword('seen-a', `Repeats${' it'.repeat(500)}`)]],
  ['no new wording', [reword('seen-a', ' ')]],
  ['vivid claim', [reword('seen-a', 'Pretends to have read the file')]],
  ['a model worded', [reword('apologizes', 'Never apologises')]],
  ['already has these words', [reword('seen-a', 'Uses emoji')]],
  ['once already', [reword('seen-a', 'Repeats it'), reword('seen-a', 'Says it again')]],
  ['vivid already', [vivid('seen-vivid')]],
  ['undone', [vivid('seen-c')]],
  ['at most 8', [...Array(8).fill(vivid('seen-a')), vivid('seen-b')]],
])('refuses with "%s"', (reason, proposals) => {
  expect(judge(proposals, GROUNDS).at(-1)).toMatchObject({ status: 'refused', reason: expect.stringContaining(reason) })
})

test('the catalogue’s own statements would all pass', () => {
  expect(CATALOGUE.map(({ statement }) => statement).filter(statementFault)).toEqual([])
})
