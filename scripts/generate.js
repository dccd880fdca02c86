import { listBehaviours } from './checkout/list-behaviours.js'
import { buildIfStale } from './checkout/stamps.js'
import { CLIENT } from './checkout/targets.js'

listBehaviours()
await buildIfStale(CLIENT)
