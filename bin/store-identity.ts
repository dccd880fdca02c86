// A store has an identity, and the data folder remembers which one it last met at each address.

import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Option } from 'commander'
import pg from 'pg'
import { z } from 'zod'
import { EthogramError, messageOf } from '@/lib/common/errors'
import { countFailure } from '@/lib/common/failures'
import { log } from '@/lib/common/log'
import { ensureStoreId, readStoreId } from '@/lib/db/identity'
import { migrate } from '@/lib/db/migrate'

/** What an empty database is accepted by, since it has no identity yet. */
const NEW = 'new'

const Memory = z.record(z.string(), z.uuid())

export const acceptStoreOption: Option = new Option(
  '--accept-store <id>',
  `carry on with this store in place of the one last used here, or with an empty one if "${NEW}"`,
)

export interface StorePlace {
  url: string
  /** The data folder. With a server's database it need not exist. */
  folder: string
  embedded: boolean
}

const memoryIn = (folder: string): string => join(folder, 'stores.json')

/** Holds no user name or password. */
function addressOf({ url, embedded }: StorePlace): string {
  if (embedded) return 'embedded'
  const { host, port, database } = new pg.Client(url)
  return `${host}:${port}/${database}`
}

function recall(folder: string): z.infer<typeof Memory> {
  const path = memoryIn(folder)
  if (!existsSync(path)) return {}
  try {
    return Memory.parse(JSON.parse(readFileSync(path, 'utf8')))
  } catch (cause) {
    const message = `${path} cannot be read. Remove it, and Ethogram will accept the store that it finds.`
    throw new EthogramError('invalid', message, { cause })
  }
}

/** Makes `id` the store that is expected in this place. */
export function rememberStore(place: StorePlace, id: string): void {
  const memory = recall(place.folder)
  if (memory[addressOf(place)] === id) return
  const draft = `${memoryIn(place.folder)}.${process.pid}`
  try {
    mkdirSync(place.folder, { recursive: true, mode: 0o700 })
    writeFileSync(draft, `${JSON.stringify({ ...memory, [addressOf(place)]: id }, null, 2)}\n`, { flush: true })
    renameSync(draft, memoryIn(place.folder))
  } catch (cause) {
    // A server's database needs no folder, and its user may have no home.
    if (!place.embedded)
      countFailure('file', cause, { advice: 'to remember the store, set --data or ETHOGRAM_STORE_ID' })
    else throw new EthogramError('unavailable', `Cannot write in ${place.folder} (${messageOf(cause)}).`, { cause })
  }
}

/** Refuses, before anything has touched it, a store other than the expected one. */
export async function checkStore(place: StorePlace, accepted?: string): Promise<void> {
  const pinned = process.env.ETHOGRAM_STORE_ID?.toLowerCase()
  const expected = pinned || recall(place.folder)[addressOf(place)]
  const found = (await readStoreId(place.url)) ?? NEW
  if (!expected || found === expected) return
  if (!pinned && accepted?.toLowerCase() === found) {
    log.warn({ store: found, previous: expected }, 'accepted a different store')
    return
  }
  const where = place.embedded ? `The database in ${place.folder}` : 'The database of DATABASE_URL'
  const holds = found === NEW ? 'holds no store' : `holds store ${found}`
  const [why, way] = pinned
    ? ['ETHOGRAM_STORE_ID names', 'change or unset ETHOGRAM_STORE_ID']
    : ['Ethogram last ran there on', `run \`ethogram start\` or \`ethogram worker\` once with --accept-store ${found}`]
  throw new EthogramError(
    'conflict',
    `${where} ${holds}, but ${why} store ${expected}. It was left untouched. Put the right database back or, if the change is meant, ${way}.`,
  )
}

/** Checks, migrates and remembers the store, and resolves to its identity. */
export async function openStore(place: StorePlace, accepted?: string): Promise<string> {
  await checkStore(place, accepted)
  await migrate(place.url)
  const id = await ensureStoreId(place.url)
  rememberStore(place, id)
  return id
}
