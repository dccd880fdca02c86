import type { ReactNode } from 'react'
import type { DecisionChange, DecisionRecord } from '@/lib/client/views/recorder'
import { Absent, Name } from './labels'

// The three answers that a turn gives, worded alike wherever a turn is shown.

interface Props {
  record: DecisionRecord
}

function Missing({ record, children }: Props & { children: string }): ReactNode {
  return <Absent>{record.erased > 0 ? 'Erased, or not recorded' : children}</Absent>
}

export function Expected({ record }: Props): ReactNode {
  if (record.expected === null) return <Missing record={record}>No expectation in words</Missing>
  return <bdi>{record.expected}</bdi>
}

export function Did({ record }: Props): ReactNode {
  if (record.action === null) return <Missing record={record}>No action named</Missing>
  return <Name>{record.action}</Name>
}

export function Happened({ record }: Props): ReactNode {
  // Whatever was said of a result that nobody saw is not what happened.
  if (record.state === 'not_observed') return <Absent>The result was not seen</Absent>
  const words = record.happened ?? record.reason ?? record.error
  if (words !== null) return <bdi>{words}</bdi>
  return <Missing record={record}>Not described</Missing>
}

export function Change({ change: { producer, from, to } }: { change: DecisionChange }): ReactNode {
  return (
    <>
      <Name>{producer}</Name> changed <Name>{from}</Name> to <Name>{to}</Name>
    </>
  )
}
