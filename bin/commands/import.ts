import { createReadStream } from 'node:fs'
import { access, constants, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Command } from 'commander'
import { localScope } from '@/lib/access/workspaces'
import type { ImportView } from '@/lib/client/api'
import { EthogramError } from '@/lib/common/errors'
import { parse } from '@/lib/common/parse'
import type { Scope } from '@/lib/common/scope'
import { readImport } from '@/lib/importers/import-views'
import { isAnyWorkerAlive } from '@/lib/pipeline/heartbeat'
import { type ImportOptions, importOptionsSchema, startImport } from '@/lib/pipeline/start-import'
import { startWorker, type Worker } from '@/workers/run'
import { dataOption, withDatabase } from '../database'
import { importProgress, importSummary } from '../output/import-text'
import { StatusLine } from '../output/status-line'

const POLL_MS = 200

interface Flags {
  agent?: string
  restore?: boolean
  data?: string
}

async function requireFile(path: string): Promise<void> {
  const readable = await access(path, constants.R_OK).then(
    () => true,
    () => false,
  )
  if (!readable) throw new EthogramError('invalid', `Cannot read ${path}. Check the path and its permissions.`)
  if ((await stat(path)).isDirectory()) throw new EthogramError('invalid', `${path} is a folder. Name the files in it.`)
}

/** Waits for an import to end. `ensureWorker` is asked on every round, since the server may stop meanwhile. */
async function follow(scope: Scope, id: string, ensureWorker: () => Promise<void>): Promise<ImportView> {
  const line = new StatusLine()
  try {
    for (;;) {
      const view = await readImport(scope, id)
      if (view.status === 'done' || view.status === 'failed') return view
      line.show(view.status, importProgress(view))
      await ensureWorker()
      await sleep(POLL_MS)
    }
  } finally {
    line.clear()
  }
}

async function importFiles(paths: string[], options: ImportOptions): Promise<void> {
  const scope = await localScope(new Date())
  let ownWorker: Worker | undefined
  async function ensureWorker(): Promise<void> {
    if (!(await isAnyWorkerAlive())) ownWorker = await startWorker()
  }

  try {
    for (const path of paths) {
      const id = await startImport(scope, createReadStream(path), { ...options, filename: basename(path) }, new Date())
      const view = await follow(scope, id, ensureWorker)
      if (view.status === 'failed') process.exitCode = 1
      console[view.status === 'failed' ? 'error' : 'log'](importSummary(view))
    }
  } finally {
    await ownWorker?.stop()
  }
}

export const importCommand: Command = new Command('import')
  .description('import conversations, whether or not the server is running')
  .argument('<path...>', 'JSON Lines files with one conversation on each line, plain or gzipped')
  .option('--agent <name>', 'file the conversations under this agent instead of their own')
  .option('--restore', 'let deleted conversations back in')
  .addOption(dataOption)
  .action(async (paths: string[], { data, ...flags }: Flags) => {
    const options = parse(importOptionsSchema, flags)
    for (const path of paths) await requireFile(path)
    await withDatabase(data, () => importFiles(paths, options))
  })
