import { handler } from '@/app/api/_http/handler'
import { EthogramError } from '@/lib/common/errors'

const notFound = handler(({ request }) => {
  throw new EthogramError('not_found', `There is no route ${request.method} ${new URL(request.url).pathname}.`)
})

export { notFound as DELETE, notFound as GET, notFound as PATCH, notFound as POST, notFound as PUT }
