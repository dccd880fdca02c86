#!/usr/bin/env node
// This runs on a bare clone and on any Node, so it imports no package, and nothing at all before the version check.

/** @returns {boolean} whether this Node is within `engines` in package.json */
function nodeIsSupported() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
  return major >= 24 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)
}

/**
 * npm passes a signal only to the shell that it ran us in, and some shells then die without passing it on.
 * @returns {void}
 */
function stopWithNpm() {
  const { npm_lifecycle_event: script, npm_package_name: owner } = process.env
  if (script !== 'npx' && !(script === 'start' && owner === 'ethogram')) return
  const parent = process.ppid
  const timer = setInterval(() => {
    if (process.ppid === parent) return
    clearInterval(timer)
    process.kill(process.pid, 'SIGTERM')
  }, 250).unref()
}

/** @returns {Promise<void>} */
async function main() {
  if (!nodeIsSupported()) {
    throw new Error(
      `Ethogram needs Node 20.19+, 22.12+ or 24+, and this is ${process.version}. See https://nodejs.org.`,
    )
  }
  stopWithNpm()
  const { existsSync } = await import('node:fs')
  // An installed package comes built, and has no build scripts.
  if (existsSync(new URL('../scripts/checkout', import.meta.url))) {
    const { ensureBuilt } = await import('../scripts/checkout/ensure-built.js')
    await ensureBuilt({ web: process.argv[2] === 'start' })
  }
  await import(new URL('../dist/bin/cli.js', import.meta.url).href)
}

main().catch((error) => {
  console.error(error.message)
  process.exit(1)
})
