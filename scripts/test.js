// npm test: sets up a bare clone, then runs the unit, database, launcher and browser tests.
import { ensureChromium } from './checkout/chromium.js'
import { ensureBuilt } from './checkout/ensure-built.js'
import { exitWith, runNode, step, tool } from './checkout/run.js'

/** @type {(title: string, args: string[]) => Promise<void>} */
const suite = (title, args) => step(title, () => runNode(args, { visible: true }))

/** @returns {Promise<void>} */
async function main() {
  await ensureBuilt({ web: true })
  for (const project of ['unit', 'database', 'launcher']) {
    await suite(`Running the ${project} tests`, [tool('vitest/vitest.mjs'), 'run', '--project', project])
  }
  await ensureChromium()
  await suite('Running the browser tests', [tool('@playwright/test/cli.js'), 'test'])
}

await main().catch(exitWith)
