import { expect, it } from 'vitest'
import type { EditionEntry } from '@/lib/client/api'
import { blindedPrompt, editionText, withoutEditions } from './edition-text'

const counts = { opportunityLabel: 'replies', hits: 3, opportunities: 10 }
const ENTRIES: EditionEntry[] = [
  { pattern: 'apologizes', statement: 'Apologises for itself', state: 'established', ...counts },
  { pattern: 'hedges', statement: 'Hedges', state: 'fading', ...counts },
]

it('leaves the same prompt whichever entries were pasted into it', () => {
  const prompts = [2, 1, 0].map((count) => `You are Ada.\n\n${editionText(ENTRIES.slice(0, count))}\n- Be brief.`)
  expect(new Set(prompts).size).toBe(3)
  expect(prompts.map(blindedPrompt)).toEqual(Array(3).fill('You are Ada.\n- Be brief.'))
})

const EDITION = editionText(ENTRIES)

it.each([
  [`Be brief.\n\n${EDITION}`, 'Be brief.'],
  [`${EDITION}\n- Never guess.`, '- Never guess.'],
  [`Be brief.\r\n${EDITION.replaceAll('\n', '\r\n')}\r\nBe kind.`, 'Be brief.\n\nBe kind.'],
  [EDITION, ''],
  [editionText([{ pattern: 'action-fails-other', statement: 'Expects too much', state: 'fading', ...counts }]), ''],
  ['  Be brief.\n- Hedges (3 of 9).\n', '  Be brief.\n- Hedges (3 of 9).\n'],
])('an edition is taken out of a prompt, and nothing else is: %#', (prompt, expected) => {
  expect(withoutEditions(prompt)).toBe(expected)
})
