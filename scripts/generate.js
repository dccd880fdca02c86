import { buildIfStale } from './checkout/stamps.js'
import { CLIENT } from './checkout/targets.js'
import { writeLists } from './checkout/write-lists.js'

writeLists()
await buildIfStale(CLIENT)
