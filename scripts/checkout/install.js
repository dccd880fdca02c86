import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, run } from './run.js'

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'))

/** @returns {boolean} whether node_modules has what the lock file asks for */
export function isInstalled() {
  // npm writes this record last, so an interrupted install has none.
  const record = 'node_modules/.package-lock.json'
  if (!existsSync(join(ROOT, record))) return false
  const installed = readJson(record).packages
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const wanted = readJson('package-lock.json').packages
  return Object.entries(wanted).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  )
}

/** @returns {Promise<void>} */
export function install() {
  // No dependency needs its install script, and our own would start a second build.
  const flags = ['--include=dev', '--ignore-scripts', '--no-save', '--no-audit', '--no-fund']
  return run('npm', ['install', ...flags])
}
