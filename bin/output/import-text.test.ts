import { expect, it } from 'vitest'
import { importSummary } from './import-text'

const DONE = {
  filename: 'a.json',
  status: 'done',
  questions: [],
  detected: [],
  agents: [],
  conversations: 1,
  messages: 2,
}

it('gives each reason for skipping once, so that a common one does not hide a rare one', () => {
  const empty = Array.from({ length: 30 }, (_, index) => ({ where: `item ${index + 1}`, reason: 'It is empty.' }))
  const skipped = [...empty, { where: 'item 40', reason: 'Not valid JSON.' }]

  expect(
    importSummary({ ...DONE, skipped, skippedCount: 33 })
      .split('\n')
      .slice(1),
  ).toEqual(['  item 1, item 2, item 3 and 27 others: It is empty.', '  item 40: Not valid JSON.', '  and 2 more'])
})
