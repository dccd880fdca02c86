// Builds all but the web app.
import { ensureBuilt } from './checkout/ensure-built.js'
import { exitWith } from './checkout/run.js'

await ensureBuilt({ web: false }).catch(exitWith)
