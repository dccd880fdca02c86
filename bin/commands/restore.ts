import { Command } from 'commander'
import { EthogramError } from '@/lib/common/errors'
import { ensureStoreId } from '@/lib/db/identity'
import { MIGRATIONS_FOLDER, readMigrations } from '@/lib/db/migrate'
import { checkBackup } from '@/lib/stewardship/backup/check-file'
import { restore } from '@/lib/stewardship/backup/restore'
import { dataOption, withUncheckedDatabase } from '../database'
import { contentsOf, explainFailure, originOf, parseFile } from '../output/backup-text'
import { printable } from '../output/printable'
import { rememberStore } from '../store-identity'

interface Flags {
  replace?: boolean
  check?: boolean
  data?: string
}

export const restoreCommand: Command = new Command('restore')
  .description('make a store from a backup, while Ethogram is stopped')
  .argument('<file>', 'a file that `ethogram backup` wrote', parseFile)
  .option('--replace', 'erase the data that the store already holds')
  .option('--check', 'only check that the file is whole and can be restored')
  .addOption(dataOption)
  .action(async (file: string, { replace, check, data }: Flags) => {
    const migrations = await readMigrations(MIGRATIONS_FOLDER)
    const summary = await checkBackup(file, migrations)
    const { header } = summary
    if (check) return console.log(`The backup is whole. It holds ${contentsOf(summary)}, ${originOf(header)}.`)

    const { migrated, leftOut } = await withUncheckedDatabase(data, async (database) => {
      if (database.embedded && !database.child) {
        throw new EthogramError('conflict', 'Ethogram is running on this data folder. Stop it, and then restore.')
      }
      const restored = await restore(database.url, file, { header, migrations, replace })
      rememberStore(database, await ensureStoreId(database.url))
      return restored
    }).catch((error: unknown) => {
      throw explainFailure(error, 'A restore that does not finish changes nothing.')
    })
    console.log(`Restored ${contentsOf(summary)}, ${originOf(header)}.`)
    if (migrated > 0) console.log('It came from an older release, and has been brought up to date.')
    if (leftOut.length > 0) console.log(`Left out, as not Ethogram’s: ${printable(leftOut.join(', '))}.`)
  })
