// Everything in this folder runs before `npm install` has, so it is plain JavaScript and imports no package.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

const NO_TELEMETRY = { NEXT_TELEMETRY_DISABLED: '1', CHECKPOINT_DISABLE: '1' }

/** @param {string} path a script inside an installed package */
export const tool = (path) => join(ROOT, 'node_modules', path)

/** @typedef {{ env?: Record<string, string>, visible?: boolean }} RunOptions */

/** @type {(args: string[], options?: RunOptions) => Promise<void>} */
export const runNode = (args, options) => run(process.execPath, args, options)

/**
 * Runs a command in the checkout. Unless `visible`, its output is shown only if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {RunOptions} [options]
 * @returns {Promise<void>}
 */
export async function run(command, args, { env, visible } = {}) {
  const child = spawn(command, args, {
    cwd: ROOT,
    // On Windows npm is a batch file.
    shell: process.platform === 'win32' && command === 'npm',
    env: { ...process.env, ...NO_TELEMETRY, ...env },
    stdio: visible ? 'inherit' : ['ignore', 'pipe', 'pipe'],
  })
  /** @type {Buffer[]} */
  const output = []
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => output.push(chunk))

  // A signal sent to this process alone would otherwise leave a build running.
  const stop = () => child.kill()
  process.on('SIGTERM', stop)
  const [code] = await once(child, 'close').finally(() => process.off('SIGTERM', stop))
  if (code === 0) return
  process.stderr.write(Buffer.concat(output))
  throw new Error(code === null ? 'it was stopped' : 'see the output above')
}

/**
 * Progress goes to standard error, so that a command's own output can be piped.
 * @param {string} title
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function step(title, work) {
  console.error(`${title}...`)
  try {
    await work()
  } catch (cause) {
    throw new Error(`${title} failed: ${cause instanceof Error ? cause.message : cause}.`, { cause })
  }
}

/** @type {(error: Error) => never} */
export function exitWith(error) {
  console.error(error.message)
  process.exit(1)
}
