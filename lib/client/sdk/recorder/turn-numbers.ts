import { type Destination, PRIVATE_FILE, PRIVATE_FOLDER, runKey } from './folder.js'
import { node, randomName, unlessGone } from './node.js'

const ATTEMPTS = 1000

/** The folder appears with its file in it or not at all, so two processes cannot both start from zero. */
function startCounter(counter: string): void {
  const { mkdirSync, writeFileSync, renameSync, rmSync } = node.fs()
  const draft = `${counter}.${randomName()}`
  mkdirSync(draft, PRIVATE_FOLDER)
  try {
    writeFileSync(node.path().join(draft, '0'), '', { mode: PRIVATE_FILE })
    renameSync(draft, counter)
  } catch (error) {
    rmSync(draft, { recursive: true, force: true })
    if (!node.fs().existsSync(counter)) throw error
  }
}

/**
 * A number that no process has used for this run. The counter is the name of an empty file. Only one of two
 * renames can succeed, so there is no lock for a crash to leave behind.
 */
export function nextTurnNumber(folder: string, destination: Destination, least: number): number {
  const { readdirSync, renameSync } = node.fs()
  const { join } = node.path()
  const counter = join(folder, 'turns', runKey(destination))

  for (let attempt = 0; attempt < ATTEMPTS; attempt += 1) {
    const last = unlessGone(() => readdirSync(counter))?.find((name) => /^\d+$/.test(name))
    if (last === undefined) {
      startCounter(counter)
      continue
    }
    const taken = unlessGone(() => {
      const next = Math.max(Number(last) + 1, least)
      renameSync(join(counter, last), join(counter, String(next)))
      return next
    })
    if (taken !== undefined) return taken
  }
  throw new Error(`No turn number could be taken from ${counter}.`)
}
