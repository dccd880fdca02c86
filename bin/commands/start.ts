import { resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Command } from 'commander'
import { exposureVariable } from '@/lib/access/exposure'
import { readLimits } from '@/lib/access/limits'
import { newCode } from '@/lib/access/secrets'
import { EthogramError } from '@/lib/common/errors'
import { prepareAddress } from '@/lib/db/embedded/address'
import { keepTallies } from '@/lib/db/tally-store'
import { dataFolderOf, prepareDataFolder } from '../data-folder'
import { dataOption } from '../database'
import {
  accountsOption,
  type ExposureFlags,
  exposureNotices,
  exposureOf,
  proxiesOption,
  publicUrlOption,
} from '../exposure'
import { askForHandover } from '../handover'
import { serverDatabaseUrl } from '../server-database'
import { stopSignal } from '../signals'
import { acceptStoreOption, openStore, type StorePlace } from '../store-identity'
import { Supervisor } from '../supervisor'
import { checkFree, parseHost, parsePort, urlOf } from '../web-address'

const HEALTHY_WITHIN_MS = 120_000

interface StartOptions extends ExposureFlags {
  data?: string
  acceptStore?: string
}

export const startCommand: Command = new Command('start')
  .description('run the web app, the worker and the database')
  .option('--port <number>', 'the port to listen on', parsePort, 4747)
  .option('--host <address>', 'the address to listen on; any but loopback turns accounts on', parseHost, '127.0.0.1')
  .addOption(accountsOption)
  .addOption(publicUrlOption)
  .addOption(proxiesOption)
  .addOption(dataOption)
  .addOption(acceptStoreOption)
  .action(async (options: StartOptions) => {
    const supervisor = new Supervisor()
    try {
      await Promise.race([stopSignal(), supervisor.failure, launch(supervisor, options).then(() => supervisor.failure)])
    } finally {
      await supervisor.stop()
    }
    // A launch that was interrupted may still be waiting for something.
    process.exit(0)
  })

async function launch(supervisor: Supervisor, options: StartOptions): Promise<void> {
  readLimits()
  await checkFree(options)
  const database = await startDatabase(supervisor, options.data)
  await openStore(database, options.acceptStore)
  // The supervisor counts the deaths of children.
  keepTallies(database.url)
  const folder = database.embedded ? database.folder : undefined

  const env = { DATABASE_URL: database.url, NODE_ENV: 'production' }
  // The web app shows commands that are ready to paste.
  const commandEnv = { ETHOGRAM_COMMAND: resolve(process.argv[1] ?? ''), ETHOGRAM_DATA: folder ?? '' }
  const setupCode = newCode()
  const webEnv = { ...commandEnv, ...exposureVariable(exposureOf(options, setupCode)) }
  await Promise.all([
    supervisor.start('worker', [], env),
    supervisor.start('web', [], { ...env, ...webEnv, HOSTNAME: options.host, PORT: String(options.port) }),
  ])
  await untilHealthy(urlOf(options))
  supervisor.markRunning()
  const place = folder ?? 'the database of DATABASE_URL'
  const greeting = [`Ethogram is running at ${urlOf(options)}`, `Its data is in ${place}. Press Ctrl-C to stop.`]
  console.log([...greeting, ...(await exposureNotices(options, setupCode))].join('\n'))
}

async function startDatabase(supervisor: Supervisor, data?: string): Promise<StorePlace> {
  const url = await serverDatabaseUrl()
  if (url) return { url, folder: dataFolderOf(data), embedded: false }
  const folder = prepareDataFolder(data)
  const address = prepareAddress(folder)
  await askForHandover(address)
  await supervisor.start('database', [folder])
  return { url: address.url, folder, embedded: true }
}

async function untilHealthy(url: string): Promise<void> {
  const signal = AbortSignal.timeout(HEALTHY_WITHIN_MS)
  while (!signal.aborted) {
    const response = await fetch(`${url}/api/health`, { signal }).catch(() => undefined)
    await response?.body?.cancel()
    if (response?.status === 200) return
    await sleep(100)
  }
  const message = `Ethogram was not healthy after ${HEALTHY_WITHIN_MS / 1000} seconds. Start it with ETHOGRAM_LOG_LEVEL=debug to see why.`
  throw new EthogramError('unavailable', message)
}
