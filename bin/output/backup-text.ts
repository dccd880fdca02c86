import { InvalidArgumentError } from 'commander'
import { EthogramError, messageOf } from '@/lib/common/errors'
import { counted } from '@/lib/common/text'
import type { Header, Summary } from '@/lib/stewardship/backup/format'
import { printable } from './printable'

export const contentsOf = ({ rows, jobs }: Summary): string => `${counted(rows, 'row')} and ${counted(jobs, 'job')}`

export const originOf = ({ createdAt, release }: Header): string =>
  `written at ${createdAt} by Ethogram ${printable(release)}`

export function parseFile(path: string): string {
  if (path.trim() === '' || path === '-') throw new InvalidArgumentError('Give the path of a file.')
  return path
}

/** Whatever else fails here is the database: a lost connection, a full disk or a missing privilege. */
export function explainFailure(error: unknown, outcome: string): EthogramError {
  if (error instanceof EthogramError) return error
  const message = `The database failed: ${printable(messageOf(error))}. ${outcome}`
  return new EthogramError('unavailable', message, { cause: error })
}
