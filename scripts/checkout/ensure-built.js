import { install, isInstalled } from './install.js'
import { step } from './run.js'
import { buildIfStale } from './stamps.js'
import { CLIENT, COMMANDS, LIBRARY, WEB } from './targets.js'
import { writeLists } from './write-lists.js'

/**
 * Installs and builds whatever is missing or stale. The web app is the slow part, and only `start` needs it.
 * @param {{ web: boolean }} options
 * @returns {Promise<void>}
 */
export async function ensureBuilt({ web }) {
  if (!isInstalled()) await step('Installing dependencies', install)
  writeLists()
  await buildIfStale(CLIENT)
  await buildIfStale(COMMANDS)
  await buildIfStale(LIBRARY)
  if (web) await buildIfStale(WEB)
}
