import { expect, it } from 'vitest'
import type { EditionEntry } from '@/lib/client/api'
import { editionText, withoutEdition } from './edition-text'

const counts = { opportunityLabel: 'replies', hits: 3, opportunities: 10 }
const ENTRIES: EditionEntry[] = [
  { pattern: 'apologizes', statement: 'Apologises for itself', state: 'established', ...counts },
  { pattern: 'hedges', statement: 'Hedges', state: 'fading', ...counts },
]

it('leaves the same prompt whichever entries were pasted into it', () => {
  const prompts = [2, 1, 0].map((count) => `You are Ada.\n\n${editionText(ENTRIES.slice(0, count))}\n- Be brief.`)
  expect(new Set(prompts).size).toBe(3)
  expect(prompts.map(withoutEdition)).toEqual(Array(3).fill('You are Ada.\n- Be brief.'))
})
