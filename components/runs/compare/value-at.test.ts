import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { EventView } from '@/lib/client/views/recorder'
import { differingPaths } from '@/lib/recorder/compare'
import { valueAt } from './value-at'

const eventWith = (payload: unknown) => ({ type: 'SDK_RETURNED', producer: 'motor', payload }) as EventView

test.each([
  ['producer', 'motor'],
  ['payload.hosts[1].port', 81],
  ['payload.hosts[2]', undefined],
  ['payload.index.html', null],
  ['payload.host', undefined],
  ['payload.constructor', undefined],
])('reads %s', (path, value) => {
  expect(valueAt(eventWith({ hosts: [{ port: 80 }, { port: 81 }], 'index.html': null }), path)).toBe(value)
})

test('finds two different values at every path that a comparison names', () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, null, ''),
      fc.array(tie('tree'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('a', 'ab', '0', 'c.d'), tie('tree')),
    ),
  }))
  const property = fc.property(tree.map(eventWith), tree.map(eventWith), (left, right) => {
    for (const path of differingPaths(left, right)) expect(valueAt(left, path)).not.toEqual(valueAt(right, path))
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})
