import { ensureBuilt } from './checkout/ensure-built.js'
import { exitWith } from './checkout/run.js'

await ensureBuilt({ web: true }).catch(exitWith)
