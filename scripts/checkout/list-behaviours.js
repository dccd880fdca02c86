import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './run.js'
import { writeList } from './write-list.js'

const CATALOGUE = join(ROOT, 'lib/observer/catalogue')
const LIST = join(CATALOGUE, 'list.generated.ts')

/** @type {(file: string) => string} */
const exportOf = (file) => file.replace(/-(.)/g, (_, letter) => letter.toUpperCase())

/** @returns {void} */
export function listBehaviours() {
  const files = readdirSync(join(CATALOGUE, 'behaviours'))
    .flatMap((name) => /^([a-z\d-]+)\.ts$/.exec(name)?.[1] ?? [])
    .sort()
  writeList(LIST, [
    ...files.map((file) => `import { ${exportOf(file)} } from './behaviours/${file}'`),
    `export const BEHAVIOURS = [${files.map(exportOf).join(', ')}]`,
  ])
}
