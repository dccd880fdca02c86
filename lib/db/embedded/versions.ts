import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { EthogramError } from '@/lib/common/errors'

/** A new PGlite minor can bring a new Postgres major, which cannot read the old one's files. A test keeps these true. */
export const VERSIONS = { pglite: '0.6.3', postgres: 19 }

const Versions = z.object({ pglite: z.string(), postgres: z.number() })

const recordIn = (dataFolder: string): string => join(dataFolder, 'versions.json')

/** Refuses a folder whose files this Postgres cannot read, before anything touches them. */
export function checkVersions(dataFolder: string): void {
  if (!existsSync(recordIn(dataFolder))) return
  const recorded = readRecord(recordIn(dataFolder))
  if (recorded.postgres === VERSIONS.postgres) return
  throw new EthogramError(
    'conflict',
    `${dataFolder} was written by Postgres ${recorded.postgres} (PGlite ${recorded.pglite}), and this Ethogram embeds Postgres ${VERSIONS.postgres}. Open it with the Ethogram that wrote it, or choose another folder with --data.`,
  )
}

export function recordVersions(dataFolder: string): void {
  const draft = `${recordIn(dataFolder)}.new`
  writeFileSync(draft, `${JSON.stringify(VERSIONS)}\n`, { flush: true })
  renameSync(draft, recordIn(dataFolder))
}

function readRecord(path: string): z.infer<typeof Versions> {
  try {
    return Versions.parse(JSON.parse(readFileSync(path, 'utf8')))
  } catch (cause) {
    throw new EthogramError('invalid', `${path} cannot be read. Remove it, and Ethogram will write it again.`, {
      cause,
    })
  }
}
