import { EthogramError } from '@/lib/common/errors'

/** Bad data is reported to the user. Any other error is a fault of ours or of the machine, and is thrown on. */
export function reasonOf(error: unknown): string {
  if (error instanceof EthogramError) return error.message
  throw error
}
