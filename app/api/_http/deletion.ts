import type { DeletableKind } from '@/lib/client/api'
import { curate } from '@/lib/pipeline/curate'
import { type Handler, itemHandler } from './handler'

/** The DELETE of a route that ends in `[id]`. */
export function deletionHandler(kind: DeletableKind): Handler {
  return itemHandler(({ scope, id, now }) => curate(scope, [{ kind, id }], now))
}
