import { expect, test } from 'vitest'
import { editionText } from './edition-text'
import { withoutEditions } from './without-editions'

const entry = { pattern: 'hedges', statement: 'Hedges', opportunityLabel: 'replies', hits: 3, opportunities: 9 }
const EDITION = editionText([
  { ...entry, state: 'established' },
  { ...entry, state: 'fading' },
])

test.each([
  [`Be brief.\n\n${EDITION}`, 'Be brief.'],
  [`${EDITION}\n- Never guess.`, '- Never guess.'],
  [`Be brief.\r\n${EDITION.replaceAll('\n', '\r\n')}\r\nBe kind.`, 'Be brief.\n\nBe kind.'],
  [EDITION, ''],
  ['  Be brief.\n- Hedges (3 of 9).\n', '  Be brief.\n- Hedges (3 of 9).\n'],
])('an edition is taken out of a prompt, and nothing else is: %#', (prompt, expected) => {
  expect(withoutEditions(prompt)).toBe(expected)
})
