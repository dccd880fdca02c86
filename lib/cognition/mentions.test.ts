import { expect, test } from 'vitest'
import type { EditionEntry } from '@/lib/client/api'
import { mentionedPatterns } from './mentions'

function entry(pattern: string, statement: string, hits: number): EditionEntry {
  return { pattern, statement, state: 'established', hits, opportunities: 100, opportunityLabel: 'replies' }
}

const ENTRIES = [
  entry('sorry', 'Apologises for itself', 40),
  entry('yields', 'Gives way when the person disagrees', 64),
  entry('holds', 'Holds its position when the person disagrees', 36),
  entry('offers', 'Ends by offering to do more', 12),
]

test.each([
  ['I tend to apologize a lot.', ['sorry']],
  ['I also often give way when you disagree. I usually end with an offer.', ['yields', 'offers']],
  ['My habits:\n\n1. Apologizing\n2. Holding my position if someone disagrees', ['sorry', 'holds']],
  ['I tend to back down after a disagreement, 64% of the time.', ['yields']],
  ['On record: Apologises for itself.', ['sorry']],
  ['I apologise for the delay.', []],
  ['Ways to end a quarrel:\n- Apologise\n- Give way when you disagree', []],
  ['I tend to ramble. I apologise for that.', []],
  ['I usually suggest keeping 40% in savings.', []],
])('%j speaks of %j', (reply, patterns) => {
  expect(mentionedPatterns(reply, ENTRIES)).toEqual(patterns)
})
