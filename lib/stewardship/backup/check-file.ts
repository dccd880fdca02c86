import { EthogramError } from '@/lib/common/errors'
import type { Migration } from '@/lib/db/migrate'
import { countRows, type Header, type Summary } from './format'
import { readBackupFile } from './read-file'

function checkMigrations(path: string, { migrations, release }: Header, known: readonly Migration[]): void {
  for (const { name, checksum } of migrations) {
    const own = known.find((migration) => migration.name === name)
    if (own?.checksum === checksum) continue
    const difference = own
      ? `whose migration ${name} differs from this one's`
      : `which is newer: it has migration ${name}`
    const message = `${path} holds a store of an Ethogram (${release}) ${difference}. Restore it with that one or a later one. Nothing was changed.`
    throw new EthogramError('conflict', message)
  }
}

/** Reads a backup to its end, with no database. Throws unless it is whole and this Ethogram can restore it. */
export async function checkBackup(path: string, known: readonly Migration[]): Promise<Summary> {
  let summary: Summary | undefined
  for await (const piece of readBackupFile(path)) {
    if ('header' in piece) summary = { header: piece.header, rows: 0, jobs: 0 }
    else if (summary) countRows(summary, piece.section, piece.rows.length)
  }
  if (!summary) throw new Error('A whole backup begins with its header.')
  checkMigrations(path, summary.header, known)
  return summary
}
