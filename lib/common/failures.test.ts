import { beforeEach, expect, test, vi } from 'vitest'
import { EthogramError } from './errors'
import { causeOf, countFailure, NamedFailure, takeTallies } from './failures'
import { log, withoutMessage } from './log'

const coded = (code: string, more = {}) => Object.assign(new Error('some words'), { code, ...more })

beforeEach(() => void takeTallies())

test.each([
  ['disk-full', coded('53100')],
  ['disk-full', coded('P2010', { meta: { driverAdapterError: new Error('', { cause: { originalCode: '53100' } }) } })],
  ['disk-full', new Error('wrapped', { cause: coded('ENOSPC') })],
  ['database-lost', coded('57P01')],
  ['database-lost', coded('ENOENT', { syscall: 'connect' })],
  ['database-lost', new Error('Connection terminated unexpectedly')],
  ['Error ENOENT', coded('ENOENT', { syscall: 'open' })],
  ['Error 23505', coded('23505')],
  ['EthogramError upstream', new EthogramError('upstream', 'No answer.', { cause: coded('ECONNREFUSED') })],
  ['Error', coded('words of a person')],
  ['TypeError', new TypeError('some words')],
  ['timeout', new NamedFailure('timeout')],
  ['unknown', 'some words'],
])('the cause is %s', (cause, error) => {
  expect(causeOf(error)).toBe(cause)
})

test('every failure of an outage is counted, and only the first is logged', () => {
  const logged = vi.spyOn(log, 'error').mockImplementation(() => {})
  for (let count = 0; count < 50; count++) countFailure('request', coded('ECONNREFUSED'))
  expect(takeTallies()).toEqual([{ kind: 'failure', site: 'request', cause: 'database-lost', count: 50 }])
  expect(logged).toHaveBeenCalledOnce()
})

test('a stack trace within a message is not logged as frames', () => {
  const logged = JSON.stringify(withoutMessage(new Error('quoted:\n    at secret (/home/secret.js:1:2)\nand more')))
  expect(logged).toContain('failures.test.ts')
  expect(logged).not.toContain('secret')
})
