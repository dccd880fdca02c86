import { expect, test } from 'vitest'
import { contradicted, evidenceOf, sealed, turnOf } from '@/test/runs'
import { align, differingPaths, printOf } from './compare'
import { decideTurns } from './decision'

function printed(events, erased?) {
  const chain = sealed(events).map((event) => (event.id === erased ? { ...event, payload: null } : event))
  return decideTurns(evidenceOf(chain).events).map(({ record, steps }) => ({ record, steps: steps.map(printOf) }))
}

const plain = [...turnOf(1), ...turnOf(2), ...turnOf(3)]

test('runs that differ only in ids, numbers and times do not diverge', () => {
  const later = [7, 8, 9].flatMap((turn) => turnOf(turn, { opened: { at: '2026-03-02T09:00:00Z' } }))
  expect(align(printed(plain), printed(later))).toMatchObject({ parting: null, firstOtherAction: null, uncompared: 0 })
})

test('the first divergence may come before the first other action', () => {
  const other = [...turnOf(1), ...turnOf(2, contradicted), ...turnOf(3, {}, 'roll back')]
  const { parting, firstOtherAction, rows } = align(printed(plain), printed(other))
  expect(parting).toMatchObject({ row: 1, left: { type: 'SEMANTIC_VERDICT_ISSUED' } })
  expect(firstOtherAction).toBe(2)
  expect(rows.map(({ differs }) => differs)).toEqual([false, true, true])
})

test('a run that ends early diverges where it ends', () => {
  expect(align(printed(plain), printed(turnOf(1))).parting).toMatchObject({ row: 1, right: undefined })
})

test('an erased payload is counted as uncompared, and is no divergence', () => {
  expect(align(printed(plain), printed(plain, '2-returned'))).toMatchObject({ parting: null, uncompared: 1 })
})

test('names the fields that differ', () => {
  const event = (producer, payload) => ({ type: 'SDK_RETURNED', producer, payload, erased: false })
  const left = event('a', { input: { port: 80, hosts: ['x', 'y'] }, gone: null, same: 1 })
  const right = event('b', { input: { port: 81, hosts: ['x'] }, same: 1 })
  expect(differingPaths(left, right)).toEqual([
    'producer',
    'payload.input.port',
    'payload.input.hosts[1]',
    'payload.gone',
  ])
})
