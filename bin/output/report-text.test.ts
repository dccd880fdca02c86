import { expect, it } from 'vitest'
import { reportText } from './report-text'

const SEEN = { statement: 'Runs a check', hits: 1, opportunities: 2, opportunityLabel: 'replies', quote: null }
const REPORT = { name: 'ada', replies: 2, days: 1, firstDay: '2026-01-05', lastDay: '2026-01-05', entries: [] }

it('quotes the argument of a tool call, without the JSON around it', () => {
  const quote = { partKind: 'tool_call', before: '{"command": "', quote: 'npm test', after: ' | tail", "why": "x"}' }
  expect(reportText({ ...REPORT, unreviewed: [{ ...SEEN, quote }] })).toContain('    “npm test | tail”')
})

it('says why one day of replies leads to no belief', () => {
  expect(reportText({ ...REPORT, unreviewed: [SEEN] })).toContain('A belief takes several separate days.')
  expect(reportText({ ...REPORT, days: 2, unreviewed: [SEEN] })).not.toContain('A belief takes')
})
