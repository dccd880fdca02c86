import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'

const COMMONJS_GLOBALS = `
import { createRequire as createBundleRequire } from 'node:module'
const require = createBundleRequire(import.meta.url), __filename = import.meta.filename, __dirname = import.meta.dirname;`

/** Bundled, as a release is, the worker starts several times sooner, and a life starts it often. Resolves to the file. */
export async function bundleWorker(folder: string): Promise<string> {
  const outfile = join(folder, 'worker.mjs')
  await build({
    entryPoints: [fileURLToPath(new URL('./worker-entry.ts', import.meta.url))],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    banner: { js: COMMONJS_GLOBALS },
    external: ['pg-native', 'typescript'],
    logLevel: 'warning',
  })
  return outfile
}
