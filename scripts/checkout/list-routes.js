import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './run.js'
import { writeList } from './write-list.js'

const UNLISTED = ['/api/[...unknown]', '/api/v1/openapi.json']

/**
 * Lists every route file for the OpenAPI document, so that none can be left out of it.
 * @returns {void}
 */
export function listRoutes() {
  const paths = readdirSync(join(ROOT, 'app'), { recursive: true, encoding: 'utf8' })
    .flatMap((file) => /^(.*)\/route\.ts$/.exec(`/${file.replaceAll('\\', '/')}`)?.[1] ?? [])
    .filter((path) => !UNLISTED.includes(path))
    .sort()
  writeList(join(ROOT, 'app/api/_http/routes.generated.ts'), [
    ...paths.map((path, index) => `import * as route${index} from '@/app${path}/route'`),
    `export const ROUTE_FILES = { ${paths.map((path, index) => `'${path}': route${index}`).join(', ')} }`,
  ])
}
