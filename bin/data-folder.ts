import { accessSync, constants, mkdirSync } from 'node:fs'
import { resolve } from 'node:path'
import envPaths from 'env-paths'
import { EthogramError, messageOf } from '@/lib/common/errors'

/** The folder of `--data`, else ETHOGRAM_DATA, else the platform's own for this user. */
export function dataFolderOf(chosen: string | undefined): string {
  return resolve(chosen ?? (process.env.ETHOGRAM_DATA || envPaths('ethogram', { suffix: '' }).data))
}

/** Creates the data folder, and returns its path. */
export function prepareDataFolder(chosen: string | undefined): string {
  const folder = dataFolderOf(chosen)
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    accessSync(folder, constants.W_OK)
  } catch (cause) {
    const message = `Cannot keep data in ${folder} (${messageOf(cause)}). Choose another folder with --data.`
    throw new EthogramError('invalid', message, { cause })
  }
  return folder
}
