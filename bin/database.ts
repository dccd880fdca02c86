import { InvalidArgumentError, Option } from 'commander'
import { disconnect } from '@/lib/db/client'
import { type Address, isListening, prepareAddress } from '@/lib/db/embedded/address'
import { keepTallies } from '@/lib/db/tally-store'
import { Child } from './child'
import { dataFolderOf, prepareDataFolder } from './data-folder'
import { serverDatabaseUrl } from './server-database'
import { openStore, type StorePlace } from './store-identity'

export const dataOption: Option = new Option(
  '--data <dir>',
  'the folder for all local state (default: ETHOGRAM_DATA, or your per-user data folder)',
).argParser((folder) => {
  // An unset shell variable must not turn the current folder into a database.
  if (folder.trim() === '') throw new InvalidArgumentError('Give the path of a folder.')
  return folder
})

export interface OpenDatabase extends StorePlace {
  /** Present if it is the embedded one. */
  address?: Address
  /** Present if this command started the database, and so must stop it. */
  child?: Child
}

/** Runs `work` with a database in DATABASE_URL just as it is found: not checked, and not migrated. */
export async function withUncheckedDatabase<T>(
  dataFolder: string | undefined,
  work: (database: OpenDatabase) => Promise<T>,
): Promise<T> {
  const server = await serverDatabaseUrl()
  const database: OpenDatabase = server
    ? { url: server, folder: dataFolderOf(dataFolder), embedded: false }
    : await joinOrStart(prepareDataFolder(dataFolder))
  try {
    process.env.DATABASE_URL = database.url
    return await work(database)
  } finally {
    await disconnect()
    await database.child?.stop()
    if (!server) delete process.env.DATABASE_URL
  }
}

/** Runs `work` with the expected store, migrated, in DATABASE_URL, whether or not Ethogram is running. */
export function withDatabase<T>(
  dataFolder: string | undefined,
  work: (database: OpenDatabase) => Promise<T>,
  acceptedStore?: string,
): Promise<T> {
  return withUncheckedDatabase(dataFolder, async (database) => {
    await openStore(database, acceptedStore)
    const saveLastTallies = keepTallies(database.url)
    try {
      return await work(database)
    } finally {
      await saveLastTallies()
    }
  })
}

async function joinOrStart(dataFolder: string): Promise<OpenDatabase> {
  const address = prepareAddress(dataFolder)
  const { url, socket } = address
  const joined = { url, address, folder: dataFolder, embedded: true }
  if (await isListening(socket)) return joined
  const child = new Child('database', [dataFolder])
  try {
    await child.ready
    return { ...joined, child }
  } catch (error) {
    // Another command may have been starting it at the same time.
    if (await isListening(socket)) return joined
    throw error
  }
}
