import { runNode, tool } from './run.js'

/** @returns {Promise<void>} */
export function generateClient() {
  // Prisma first downloads a schema engine that generating never uses, unless this names some executable.
  return runNode([tool('prisma/build/index.js'), 'generate'], {
    env: { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath },
  })
}
