import { buildIfStale } from './checkout/stamps.js'
import { CLIENT } from './checkout/targets.js'

await buildIfStale(CLIENT)
