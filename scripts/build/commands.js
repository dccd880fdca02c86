// Bundles the command line and its child processes into dist/bin.
import { readFileSync, rmSync } from 'node:fs'
import { build } from 'esbuild'

/** Bundled CommonJS packages expect these, and ES modules lack them. */
const COMMONJS_GLOBALS = `
import { createRequire as createBundleRequire } from 'node:module'
const require = createBundleRequire(import.meta.url), __filename = import.meta.filename, __dirname = import.meta.dirname;`

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'))

rmSync('dist/bin', { recursive: true, force: true })
await build({
  entryPoints: ['bin/cli.ts', 'bin/processes/database.ts', 'bin/processes/web.ts', 'bin/processes/worker.ts'],
  outdir: 'dist/bin',
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  banner: { js: COMMONJS_GLOBALS },
  // `dependencies` are installed beside the package. The other two are optional imports that we never reach.
  external: [...Object.keys(dependencies), 'pg-native', 'typescript'],
  logLevel: 'warning',
})
