import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, step } from './run.js'

const STAMPS = join(ROOT, 'dist/stamps')

/**
 * @typedef {object} Target
 * @property {string} name
 * @property {string} title the progress line
 * @property {string[]} inputs files and folders, of which some may not exist
 * @property {string} output a file that the build leaves
 * @property {() => Promise<void>} build
 */

/**
 * Builds a target unless its inputs are as they were last time. Contents decide, since git does not keep times.
 * @param {Target} target
 * @returns {Promise<void>}
 */
export async function buildIfStale({ name, title, inputs, output, build }) {
  const stamp = join(STAMPS, name)
  const current = fingerprint(inputs)
  if (existsSync(join(ROOT, output)) && existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return

  // An interrupted build must not pass for the previous one.
  rmSync(stamp, { force: true })
  await step(title, build)
  mkdirSync(STAMPS, { recursive: true })
  writeFileSync(stamp, current)
}

/** @type {(inputs: string[]) => string} */
function fingerprint(inputs) {
  const hash = createHash('sha256')
  for (const file of inputs.flatMap(filesAt).sort()) {
    if (!/\.test\.tsx?$/.test(file)) hash.update(`${file}\0`).update(readFileSync(join(ROOT, file)))
  }
  return hash.digest('hex')
}

/** @type {(path: string) => string[]} */
function filesAt(path) {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false })
  if (stats?.isDirectory()) return readdirSync(join(ROOT, path)).flatMap((name) => filesAt(`${path}/${name}`))
  return stats?.isFile() ? [path] : []
}
