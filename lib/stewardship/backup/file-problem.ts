import { EthogramError } from '@/lib/common/errors'

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  ENAMETOOLONG: 'its name is too long',
  EISDIR: 'it is a folder',
  EEXIST: 'it already exists',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'it is too large for this disk',
  EIO: 'the disk failed',
}

/** A failure of the file system in words for the user. Null for any other error. */
export function fileProblem(attempt: string, cause: unknown): EthogramError | null {
  const { code = '', syscall } = cause as NodeJS.ErrnoException
  const reason = syscall === 'connect' ? undefined : REASONS[code]
  return reason ? new EthogramError('invalid', `${attempt}: ${reason}.`, { cause }) : null
}
