import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, readdirSync, rmSync } from 'node:fs'
import { createServer, type Server } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { EthogramError } from '@/lib/common/errors'
import { type Address, isListening } from './address'

// A claim on the folder is a listening socket in it. The kernel stops it answering when its process dies, however
// that happens, so there is no timeout to wait out after a crash and no process id to be reused after a reboot.

/** Time for a database whose launcher was just killed to notice, and stop listening. */
const NOTICE_MS = 1000
/** Time for a database that does not listen to finish starting or stopping. */
const HANDOVER_MS = 15_000

/**
 * Takes the data folder for this process, and returns the function that gives it back.
 * The process moves into the folder, because relative paths escape the length limit on sockets.
 */
export async function lockFolder(dataFolder: string, address: Address): Promise<() => void> {
  process.chdir(dataFolder)
  const start = performance.now()
  for (;;) {
    const claim = process.platform === 'win32' ? await claimPipe(address) : await claimCurrentFolder()
    if (claim) return () => claim.close()

    const waited = performance.now() - start
    if (waited > HANDOVER_MS || (waited > NOTICE_MS && (await isListening(address.socket)))) {
      const message = `Another Ethogram is using the data folder ${dataFolder}. Stop it, or choose another folder with --data.`
      throw new EthogramError('conflict', message)
    }
    // Two that claim at the same moment both step back, and must not return together.
    await sleep(100 + Math.random() * 200)
  }
}

/** Claims first and looks for rivals second, so of any two processes at least one sees the other. */
async function claimCurrentFolder(): Promise<Server | undefined> {
  const own = `lock-${randomBytes(8).toString('hex')}`
  const claim = await listen(own)
  const others = readdirSync('.').filter((name) => /^lock-[0-9a-f]{16}$/.test(name) && name !== own)
  const alive = await Promise.all(others.map(isListening))
  // An earlier holder may have swept our socket away in the instant before it began to answer.
  if (alive.includes(true) || !existsSync(own)) {
    claim.close()
    return undefined
  }
  for (const stale of others) rmSync(stale, { force: true })
  return claim
}

/** Windows lets only one process have a pipe of a given name. */
function claimPipe(address: Address): Promise<Server | undefined> {
  return listen(`${address.folder}/lock`).catch(() => undefined)
}

async function listen(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).listen(path)
  await once(server, 'listening')
  return server
}
