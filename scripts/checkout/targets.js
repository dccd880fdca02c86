import { runNode, tool } from './run.js'

/** @typedef {import('./stamps.js').Target} Target */

const SHARED_INPUTS = ['lib', 'package.json', 'package-lock.json', 'tsconfig.json']

/** @type {Target} */
export const CLIENT = {
  name: 'client',
  title: 'Generating the database client',
  inputs: ['prisma/schema', 'package-lock.json'],
  output: 'lib/db/generated/client.ts',
  // Prisma first downloads a schema engine that generating never uses, unless this names some executable.
  build: () =>
    runNode([tool('prisma/build/index.js'), 'generate', '--schema', 'prisma/schema'], {
      env: { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath },
    }),
}

/** @type {Target} */
export const COMMANDS = {
  name: 'commands',
  title: 'Building the commands and the worker',
  inputs: [...SHARED_INPUTS, 'bin', 'workers', 'scripts/build/commands.js'],
  output: 'dist/bin/cli.js',
  build: () => runNode(['scripts/build/commands.js']),
}

/** @type {Target} */
export const LIBRARY = {
  name: 'library',
  title: 'Building ethogram/client',
  inputs: ['lib/client/sdk', 'package-lock.json', 'scripts/build/library.js'],
  output: 'dist/client/index.js',
  async build() {
    await runNode(['scripts/build/library.js'])
    await runNode([tool('typescript/bin/tsc'), '--project', 'lib/client/sdk'])
  },
}

/** @type {Target} */
export const WEB = {
  name: 'web',
  title: 'Building the web app',
  inputs: [
    ...SHARED_INPUTS,
    ...['app', 'components', 'public', 'proxy.ts', 'instrumentation.ts'],
    ...['next.config.ts', 'postcss.config.mjs', 'scripts/build/web.js'],
  ],
  output: 'dist/web/server.js',
  async build() {
    await runNode([tool('next/dist/bin/next'), 'build'], { env: { NODE_ENV: 'production' } })
    await runNode(['scripts/build/web.js'])
  },
}
