import type { DeletableKind } from '@/lib/client/api'
import { curate } from '@/lib/pipeline/curate'
import { ANSWERS } from './answers'
import { itemRoute } from './define'
import type { Route } from './operation'

/** The DELETE of a route that ends in `[id]`. */
export function deletionRoute(kind: DeletableKind): Route {
  const summary = `Delete one ${kind}, and derive the entries again`
  return itemRoute({ summary, answer: ANSWERS.receipt }, ({ scope, id, now }) => curate(scope, [{ kind, id }], now))
}
