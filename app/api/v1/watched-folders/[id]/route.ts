import { itemRoute } from '@/app/api/_http/define'
import { EthogramError } from '@/lib/common/errors'
import { forgetFolder } from '@/lib/pipeline/watch-folder'

export const DELETE = itemRoute({ summary: 'Stop watching a folder', needs: 'instance' }, async ({ scope, id }) => {
  if (!(await forgetFolder(scope, { id }))) throw new EthogramError('not_found', 'The server watches no such folder.')
  return { id }
})
