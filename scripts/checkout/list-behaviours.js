import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './run.js'

const CATALOGUE = join(ROOT, 'lib/observer/catalogue')
const LIST = join(CATALOGUE, 'list.generated.ts')

/** @type {(file: string) => string} */
const exportOf = (file) => file.replace(/-(.)/g, (_, letter) => letter.toUpperCase())

/**
 * Lists the files of the catalogue as imports, since no way of importing a folder works in every bundler.
 * An unchanged list is not written again, so that it wakes no watcher.
 * @returns {void}
 */
export function listBehaviours() {
  const files = readdirSync(join(CATALOGUE, 'behaviours'))
    .flatMap((name) => /^([a-z\d-]+)\.ts$/.exec(name)?.[1] ?? [])
    .sort()
  const source = [
    '// Written by `npm run generate`.',
    ...files.map((file) => `import { ${exportOf(file)} } from './behaviours/${file}'`),
    `export const BEHAVIOURS = [${files.map(exportOf).join(', ')}]\n`,
  ].join('\n')
  if (!existsSync(LIST) || readFileSync(LIST, 'utf8') !== source) writeFileSync(LIST, source)
}
