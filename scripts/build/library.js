// Bundles ethogram/client into one file that imports nothing, so that it loads in any runtime, and only once.
import { rmSync } from 'node:fs'
import { build } from 'esbuild'

rmSync('dist/client', { recursive: true, force: true })
await build({
  entryPoints: ['lib/client/sdk/index.ts'],
  outdir: 'dist/client',
  bundle: true,
  platform: 'neutral',
  format: 'esm',
  target: 'es2022',
  banner: { js: '// Includes canonicalize, by Samuel Erdtman and Anders Rundgren, under the Apache License 2.0.' },
  logLevel: 'warning',
})
