import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { removeFolder, scratchFolder } from '@/test/product'

/** Stated here apart from biome.json, so that a slip in either shows. */
const LAYERS = [
  ['common'],
  ['db', 'client', 'statistics'],
  ['access', 'settings', 'models'],
  ['conversations', 'patterns', 'self-model'],
  ['cognition', 'importers', 'evidence'],
  ['observer', 'recorder'],
  ['consolidation'],
  ['research', 'stewardship'],
  ['pipeline', 'sample'],
]

/** A file, in which `*` stands for a name of its own, and its only line. */
type Planted = [path: string, source: string]

const REFUSED: Planted[] = [
  ...['app/page', 'workers/run', 'bin/cli', 'components/ui/button', 'test/product'].map(
    (path): Planted => ['lib/pipeline/*.ts', `import '@/${path}'`],
  ),
  ['lib/db/*.ts', `import type { A } from '@/lib/observer/a'`],
  ['lib/db/*.ts', `export { a } from '@/lib/observer/a'`],
  ['lib/db/*.ts', `await import('@/lib/observer/a')`],
  ['lib/db/*.ts', `export type A = import('@/lib/observer/a').A`],
  ['lib/db/*.ts', `require('@/lib/observer/a')`],
  ['lib/db/*.ts', `import '../observer/a'`],
  ['lib/db/*.ts', `await import('../observer/a')`],
  ['lib/db/*.ts', `import './../observer/a'`],
  ['lib/db/*.ts', `import '@/lib/common/../observer/a'`],
  ['lib/db/a/*.ts', `import '../../observer/a'`],
  ['lib/db/a/b/*.ts', `import '../../../observer/a'`],
  ['lib/db/a/b/c/*.ts', `import '../../../../observer/a'`],
  ['lib/unplaced/*.ts', 'export const a = 1'],
  ['lib/*.ts', 'export const a = 1'],
  ['lib/pipeline/*.ts', `import '@/lib/unplaced/a'`],
  ...[
    'pg',
    'pg/lib/client',
    '@prisma/client',
    '@prisma/client/runtime/client',
    '@prisma/adapter-pg',
    'graphile-worker',
  ].map((name): Planted => ['lib/cognition/*.ts', `import '${name}'`]),
  ['lib/cognition/*.ts', `import '../evidence/a'`],
  ['components/ui/*.tsx', `import '@/lib/db/client'`],
  ['components/ui/*.tsx', `import '../../lib/db/client'`],
  ['components/*.tsx', `import '../lib/db/client'`],
]

const ALLOWED: Planted[] = [
  ['lib/db/*.ts', `import 'pg'`],
  ['lib/db/*.ts', `import './a/b'`],
  ['lib/db/a/*.ts', `import '../client'`],
  ['lib/db/a/b/*.ts', `import '../../client'`],
  ['lib/cognition/*.ts', `import 'zod'`],
  ['lib/db/*.test.ts', `import '@/lib/pipeline/a'`],
  ['lib/cognition/*.db.test.ts', `import '../evidence/a'`],
  ['components/ui/*.tsx', `import '@/lib/client/api'`],
  ['components/ui/*.tsx', `import '@/lib/common/days'`],
  ['components/ui/*.tsx', `import '@/components/format/a'`],
  ['components/ui/*.tsx', `import '../format/a'`],
  ...['app', 'workers', 'bin'].map((folder): Planted => [`${folder}/*.ts`, `import '@/lib/pipeline/a'`]),
]

const FOLDERS = LAYERS.flatMap((names, layer) => names.map((name) => ({ name, layer })))
for (const from of FOLDERS) {
  for (const to of FOLDERS.filter((folder) => folder !== from)) {
    const throughWall = from.name === 'cognition' && to.name === 'db'
    const list = to.layer < from.layer && !throughWall ? ALLOWED : REFUSED
    list.push([`lib/${from.name}/*.ts`, `import '@/lib/${to.name}/a'`])
  }
}

const PLANTED = [...REFUSED, ...ALLOWED]
const fileOf = (planted: Planted): string => planted[0].replace('*', `planted-${PLANTED.indexOf(planted)}`)
let errors: string[]

beforeAll(() => {
  const copy = scratchFolder()
  for (const path of ['biome.json', '.gitignore', 'scripts/lint']) cpSync(path, join(copy, path), { recursive: true })
  for (const planted of PLANTED) {
    const file = join(copy, fileOf(planted))
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, `${planted[1]}\n`)
  }
  const biome = [
    resolve('node_modules/@biomejs/biome/bin/biome'),
    'lint',
    '--reporter=github',
    '--max-diagnostics=none',
  ]
  const { stdout } = spawnSync(process.execPath, biome, { cwd: copy, encoding: 'utf8' })
  errors = stdout.split('\n').filter((line) => /^::error title=(plugin|.*noRestrictedImports|.*noCommonJs),/.test(line))
  removeFolder(copy)
})

const isCaught = (planted: Planted): boolean => errors.some((line) => line.includes(fileOf(planted)))

test('lint catches every import that breaks the layers or the wall', () => {
  expect(REFUSED.filter((planted) => !isCaught(planted))).toEqual([])
})

test('lint lets every legal import pass', () => {
  expect(ALLOWED.filter(isCaught)).toEqual([])
})
