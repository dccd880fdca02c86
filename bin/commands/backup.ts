import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { Command } from 'commander'
import { EthogramError } from '@/lib/common/errors'
import { backUp } from '@/lib/stewardship/backup/dump'
import { version } from '../../package.json'
import { dataFolderOf } from '../data-folder'
import { dataOption, withUncheckedDatabase } from '../database'
import { contentsOf, explainFailure, parseFile } from '../output/backup-text'
import { stopSignal } from '../signals'

interface Flags {
  replace?: boolean
  data?: string
}

/** A mistyped folder must not be given a new store, and a backup that holds nothing. */
function checkHoldsStore(folder: string): void {
  if (existsSync(join(folder, 'postgres'))) return
  throw new EthogramError('not_found', `${folder} holds no store. Name its folder with --data, or set DATABASE_URL.`)
}

export const backupCommand: Command = new Command('backup')
  .description('write the whole store to one file, whether or not Ethogram is running')
  .argument('<file>', 'the file to write', parseFile)
  .option('--replace', 'overwrite the file if it exists')
  .addOption(dataOption)
  .action(async (file: string, { replace, data }: Flags) => {
    if (!process.env.DATABASE_URL) checkHoldsStore(dataFolderOf(data))
    const stopping = new AbortController()
    void stopSignal().then(() => stopping.abort())
    const options = { release: version, now: new Date(), replace, signal: stopping.signal }

    const summary = await withUncheckedDatabase(data, ({ url }) => backUp(url, file, options)).catch(
      (error: unknown) => {
        if (stopping.signal.aborted) throw new EthogramError('unavailable', 'Stopped. No backup was written.')
        throw explainFailure(error, 'No backup was written.')
      },
    )
    console.log(`Backed up ${contentsOf(summary)} to ${resolve(file)}.`)
    console.log('It holds private conversations and any stored keys, and is not encrypted.')
  })
