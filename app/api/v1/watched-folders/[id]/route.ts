import { itemHandler } from '@/app/api/_http/handler'
import { EthogramError } from '@/lib/common/errors'
import { forgetFolder } from '@/lib/pipeline/watch-folder'

export const DELETE = itemHandler(async ({ scope, id }) => {
  if (!(await forgetFolder(scope, { id }))) throw new EthogramError('not_found', 'The server watches no such folder.')
  return { id }
})
