import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { runNode, step, tool } from './run.js'

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge']

const USUAL_PLACES = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/opt/google/chrome/chrome',
  'C:/Program Files/Google/Chrome/Application/chrome.exe',
  'C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe',
]

/** @returns {Promise<string | undefined>} ETHOGRAM_CHROMIUM, else Playwright's own browser, else the system's */
export async function findChromium() {
  const chosen = process.env.ETHOGRAM_CHROMIUM
  if (chosen && !existsSync(chosen)) throw new Error(`ETHOGRAM_CHROMIUM names ${chosen}, which does not exist.`)
  if (chosen) return chosen

  const { chromium } = await import('@playwright/test')
  const folders = (process.env.PATH ?? '').split(delimiter)
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)))
  return [chromium.executablePath(), ...onPath, ...USUAL_PLACES].find((path) => existsSync(path))
}

/** @returns {Promise<void>} */
export async function ensureChromium() {
  if (await findChromium()) return
  await step('Installing Chromium', () =>
    runNode([tool('@playwright/test/cli.js'), 'install', '--no-shell', 'chromium']).catch(() => {
      throw new Error('install Chromium or Chrome yourself, and name it in ETHOGRAM_CHROMIUM if it is not on PATH')
    }),
  )
}
