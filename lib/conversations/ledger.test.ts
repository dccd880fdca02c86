import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Ledger } from './ledger'

/** "yes@5#a" is the content "yes" at time 5 with the id "a". "sys…" is a system message and "out…" a tool's. */
const keys = (line) =>
  line.split(' ').map((word) => {
    const [, content, time = '', id = ''] = /^(\w+)(?:@(\w+))?(?:#(\w+))?$/.exec(word)
    const from = { sys: 'system', out: 'tool' }[content.slice(0, 3)] ?? 'person'
    return { from, content, time, id }
  })

function added(stored, delivered, fromFile = false) {
  const isNew = new Ledger(keys(stored)).markNew(keys(delivered), fromFile)
  return delivered
    .split(' ')
    .filter((_, index) => isNew[index])
    .join(' ')
}

test.each([
  ['the same again', 'q1 a1', 'q1 a1', ''],
  ['an older, shorter copy', 'q1 a1 q2 a2', 'q1 a1', ''],
  ['the whole history and more', 'q1 a1', 'q1 a1 q2 a2', 'q2 a2'],
  ['only what is new', 'q1 a1', 'q2 a2', 'q2 a2'],
  ['a retry of an earlier delivery', 'q1 a1 q2 a2 q3 a3', 'q2 a2', ''],
  ['a sliding window under one system prompt', 'sys q1 a1 q2 a2', 'sys q2 a2 q3 a3', 'q3 a3'],
  ['a real repeat inside the history', 'again ok', 'again ok again ok', 'again ok'],
  ['a word that was also said earlier', 'sys q1 a1 yes a2', 'sys yes a3', 'yes a3'],
  ['one bare message that was also said earlier', 'q1 a1 yes a2', 'yes', 'yes'],
  ['a retry of one bare message', 'q1 a1 yes', 'yes', ''],
  ['a new exchange that opens as the first did', 'go a1 q2 a2', 'go a3', 'go a3'],
  ['a new exchange that ends as the latest did', 'q1 ok', 'q2 ok', 'q2 ok'],
  ['a regenerated reply', 'q1 a1 q2 a2', 'q1 a1 q2 b2', 'b2'],
  ['the history after a regenerated reply', 'q1 a1 q2 a2 b2', 'q1 a1 q2 b2 q3', 'q3'],
  ['an old copy of a regenerated branch', 'q1 a1 q2 a2 b2 q3 a3', 'q1 a1 q2 b2', ''],
  ['history under a rewritten system prompt', 'sys1 q1 a1', 'sys2 q1 a1 q2', 'sys2 q2'],
  ['history with a shortened tool result', 'q1 call out1 a1', 'q1 call outCut a1 q2', 'q2'],
  ['the same call again, with another result', 'q1 call out1', 'call out2 a1', 'call out2 a1'],
  ['a notice that recurs later', 'q1 a1 sysNote q2 a2', 'q3 a3 sysNote', 'q3 a3 sysNote'],
  ['a retry in which only some messages have times', 'q1@1 a1 q2@2 a2 q3@3 a3', 'q2@2 a2', ''],
  ['the same words at another time', 'yes@1 ok@2', 'yes@3 ok@4', 'yes@3 ok@4'],
  ['the same words under other ids', 'yes#a ok#b', 'yes#c ok#d', 'yes#c ok#d'],
  ['known ids in another order', 'q1#a a1#b q2#c', 'q2#c q3#d q1#a', 'q3#d'],
  ['history that has lost its times', 'q1@1 a1@2', 'q1 a1 q2', 'q2'],
  ['two equal results in one instant', 'q1@1 ok@2', 'q1@1 ok@2 ok@2', 'ok@2'],
])('%s', (_, stored, delivered, wanted) => {
  expect(added(stored, delivered)).toBe(wanted)
})

test('a file that holds a conversation one message to a line adds nothing the second time', () => {
  expect(added('q1 a1 q2 a2', 'q2', true)).toBe('')
})

test('however a growing history is resent, each message is stored once', () => {
  const words = fc.array(fc.constantFrom('yes', 'no', 'ok'), { minLength: 2, maxLength: 12 })
  const property = fc.property(words, fc.array(fc.integer({ min: 2, max: 12 })), (history, lengths) => {
    const ledger = new Ledger()
    for (const length of [...lengths, history.length]) {
      const delivered = keys(history.slice(0, length).join(' '))
      const isNew = ledger.markNew(delivered, false)
      for (const key of delivered.filter((_, index) => isNew[index])) ledger.add(key)
    }
    expect(ledger.keys.map(({ content }) => content)).toEqual(history)
  })
  fc.assert(property, { seed: 11, numRuns: 500 })
})
