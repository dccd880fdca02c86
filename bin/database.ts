import { InvalidArgumentError, Option } from 'commander'
import { disconnect } from '@/lib/db/client'
import { type Address, isListening, prepareAddress } from '@/lib/db/embedded/address'
import { migrate } from '@/lib/db/migrate'
import { Child } from './child'
import { prepareDataFolder } from './data-folder'
import { serverDatabaseUrl } from './server-database'

export const dataOption: Option = new Option(
  '--data <dir>',
  'the folder for all local state (default: ETHOGRAM_DATA, or your per-user data folder)',
).argParser((folder) => {
  // An unset shell variable must not turn the current folder into a database.
  if (folder.trim() === '') throw new InvalidArgumentError('Give the path of a folder.')
  return folder
})

export interface OpenDatabase {
  url: string
  /** Present if it is the embedded one. */
  address?: Address
  /** Present if this command started the database, and so must stop it. */
  child?: Child
}

/** Runs `work` with a migrated database in DATABASE_URL, whether or not Ethogram is running. */
export async function withDatabase<T>(
  dataFolder: string | undefined,
  work: (database: OpenDatabase) => Promise<T>,
): Promise<T> {
  const server = await serverDatabaseUrl()
  const database: OpenDatabase = server ? { url: server } : await joinOrStart(prepareDataFolder(dataFolder))
  const { url, child } = database
  try {
    await migrate(url)
    process.env.DATABASE_URL = url
    return await work(database)
  } finally {
    await disconnect()
    await child?.stop()
    if (!server) delete process.env.DATABASE_URL
  }
}

async function joinOrStart(dataFolder: string): Promise<OpenDatabase> {
  const address = prepareAddress(dataFolder)
  const { url, socket } = address
  if (await isListening(socket)) return { url, address }
  const child = new Child('database', [dataFolder])
  try {
    await child.ready
    return { url, address, child }
  } catch (error) {
    // Another command may have been starting it at the same time.
    if (await isListening(socket)) return { url, address }
    throw error
  }
}
