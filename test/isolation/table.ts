import { ACCOUNTS } from './accounts'
import { ANYONE } from './callers'
import { DELETING } from './deleting'
import { READING } from './reading'
import { RECORDING } from './recording'
import type { Row, Table } from './row'
import { REACHING_OUT, STEWARDING } from './stewarding'

const unknown: Row = {
  who: ANYONE.filter((who) => !['nobody', 'metrics token', 'intruder'].includes(who)),
  status: [404],
  at: { unknown: 'v1/nothing' },
}

/** Words after a row's path tell it from another row of the same route. Those who are let in go through in this order. */
export const TABLE: Table = {
  ...READING,
  ...RECORDING,
  ...REACHING_OUT,
  ...STEWARDING,
  ...DELETING,
  ...ACCOUNTS,
  ...Object.fromEntries(
    ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'].map((each) => [`${each} /api/[...unknown]`, unknown]),
  ),
}
