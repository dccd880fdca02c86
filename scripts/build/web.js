// Turns the output of `next build` into dist/web, which runs wherever it is copied.
import { cpSync, existsSync, readdirSync, rmSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'

/**
 * Copies what symbolic links point to, because `npm pack` drops the links themselves.
 * @type {(from: string, to: string) => void}
 */
function copy(from, to) {
  // Next.js copies the developer's .env files into its output, and they must not reach a package.
  if (/^\.env|\.map$|\.nft\.json$/.test(basename(from))) return
  if (statSync(from).isFile()) cpSync(from, to, { dereference: true })
  else for (const name of readdirSync(from)) copy(join(from, name), join(to, name))
}

rmSync('dist/web', { recursive: true, force: true })
copy('.next/standalone', 'dist/web')
copy('.next/static', 'dist/web/.next/static')
if (existsSync('public')) copy('public', 'dist/web/public')
