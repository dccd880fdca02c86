import { existsSync, readFileSync, writeFileSync } from 'node:fs'

/**
 * Writes a generated list of imports, since no way of importing a folder works in every bundler.
 * An unchanged list is not written again, so that it wakes no watcher.
 * @param {string} path
 * @param {string[]} lines
 * @returns {void}
 */
export function writeList(path, lines) {
  const source = ['// Written by `npm run generate`.', ...lines, ''].join('\n')
  if (!existsSync(path) || readFileSync(path, 'utf8') !== source) writeFileSync(path, source)
}
