import { listBehaviours } from './list-behaviours.js'
import { listRoutes } from './list-routes.js'

/** @returns {void} */
export function writeLists() {
  listBehaviours()
  listRoutes()
}
