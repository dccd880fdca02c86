import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ancestryOf, layOut } from './lay-out'

const graphOf = (parents: number[][]) =>
  parents.map((some, row) => ({ id: `e${row}`, parents: some.map((n) => `e${n}`) }))

test('a chain keeps to one lane, and a fork takes a second until it joins', () => {
  const lanesOf = (parents: number[][]) => layOut(graphOf(parents)).places.map(({ lane }) => lane)
  expect(lanesOf([[], [0], [1]])).toEqual([0, 0, 0])
  expect(lanesOf([[], [0], [0], [1, 2]])).toEqual([0, 1, 0, 0])
})

test('every cause has its edge, and no edge passes through another event', () => {
  const graphs = fc
    .array(fc.array(fc.nat(), { maxLength: 3 }), { maxLength: 14, size: 'max' })
    .map((rows) => graphOf(rows.map((picks, row) => (row === 0 ? [] : [...new Set(picks.map((n) => n % row))]))))
  const property = fc.property(graphs, (events) => {
    const { places, edges } = layOut(events)
    expect(edges.map(({ from, to }) => [from.id, to.id])).toEqual(
      events.flatMap(({ id, parents }) => parents.map((parent) => [parent, id])),
    )
    for (const { from, to } of edges) {
      expect(places.slice(from.row + 1, to.row).map(({ lane }) => lane)).not.toContain(from.lane)
    }
  })
  fc.assert(property, { seed: 1 })
})

test('an event’s ancestry holds what led to it, and not what merely came before', () => {
  expect(ancestryOf('e3', graphOf([[], [0], [0], [2], [3]]))).toEqual(new Set(['e0', 'e2', 'e3']))
})
