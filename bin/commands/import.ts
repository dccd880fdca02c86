import { basename, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Command } from 'commander'
import { commandScope } from '@/lib/access/workspaces'
import type { ImportQuestion, ImportView } from '@/lib/client/api'
import { hasEnded, nameOfChoice } from '@/lib/client/imports'
import { EthogramError } from '@/lib/common/errors'
import { parse } from '@/lib/common/parse'
import type { Scope } from '@/lib/common/scope'
import { readImport } from '@/lib/importers/import-views'
import type { Answers } from '@/lib/importers/items'
import { cancelImport } from '@/lib/pipeline/cancel-import'
import {
  answerImport,
  type ImportOptions,
  importOptionsSchema,
  parseAnswers,
  startImportOf,
} from '@/lib/pipeline/start-import'
import { ask } from '../ask'
import { bytesOf, type ChosenFile, chosenFiles } from '../chosen-files'
import { dataOption, withDatabase } from '../database'
import { importProgress, importSummary, questionPrompt } from '../output/import-text'
import { StatusLine } from '../output/status-line'
import { stopSignal } from '../signals'
import { StandInWorker } from '../stand-in-worker'
import { workspaceOption } from '../workspace-option'

const POLL_MS = 200

interface Flags {
  agent?: string
  answer?: string[]
  restore?: boolean
  workspace?: string
  data?: string
}

interface Run {
  scope: Scope
  line: StatusLine
  worker: StandInWorker
  /** Ctrl-C. */
  cancelled: AbortSignal
}

function upload({ scope, line, cancelled }: Run, files: ChosenFile[], options: ImportOptions): Promise<string> {
  const total = files.reduce((sum, { size }) => sum + size, 1)
  let sent = 0
  function onPiece(length: number): void {
    cancelled.throwIfAborted()
    sent += length
    line.show('uploading', importProgress({ ...options, status: 'uploading', progress: Math.min(sent / total, 1) }))
  }
  const sources = files.map((file) => ({ name: file.name, source: bytesOf(file, onPiece) }))
  return startImportOf(scope, sources, options, new Date())
}

async function untilEnded({ scope, line, worker, cancelled }: Run, id: string): Promise<ImportView> {
  for (;;) {
    const view = await readImport(scope, id)
    if (hasEnded(view)) return view
    line.show(view.status, importProgress(view))
    if (cancelled.aborted) await cancelImport(scope, id, new Date())
    else await worker.startIfNeeded()
    await sleep(POLL_MS)
  }
}

/** Null if any is left unanswered, as all are without a terminal. */
async function askAll(questions: ImportQuestion[]): Promise<Answers | null> {
  const answers: Record<string, string> = {}
  for (const question of questions) {
    const choice = question.choices[Number(await ask(questionPrompt(question))) - 1]
    if (!choice) return null
    answers[question.id] = choice.value
  }
  return answers
}

async function follow(run: Run, id: string): Promise<ImportView> {
  for (;;) {
    const view = await untilEnded(run, id)
    run.line.clear()
    if (view.questions.length === 0) return view
    const answers = await askAll(view.questions)
    if (!answers) return cancelImport(run.scope, id, new Date()).then(() => view)
    await answerImport(run.scope, id, answers, new Date())
  }
}

async function importFiles(files: ChosenFile[], options: ImportOptions, workspace?: string): Promise<void> {
  const cancelling = new AbortController()
  void stopSignal().then(() => cancelling.abort(new EthogramError('invalid', 'Cancelled. Nothing was imported.')))
  const scope = await commandScope(workspace, new Date())
  const run = { scope, line: new StatusLine(), worker: new StandInWorker(), cancelled: cancelling.signal }
  try {
    const view = await follow(run, await upload(run, files, options))
    if (view.status !== 'done') process.exitCode = 1
    console[view.status === 'done' ? 'log' : 'error'](importSummary(view))
  } finally {
    run.line.clear()
    await run.worker.stop()
  }
}

export const importCommand: Command = new Command('import')
  .description('import conversations, whether or not the server is running')
  .argument('<path...>', 'exports, logs and tables, packed or not, or folders of them')
  .option('--agent <name>', 'file the conversations under this agent instead of their own')
  .option(
    '--answer <question=choice>',
    'settle what a file leaves ambiguous; may be repeated',
    (answer: string, earlier: string[] = []) => [...earlier, answer],
  )
  .option('--restore', 'let deleted conversations back in')
  .addOption(workspaceOption)
  .addOption(dataOption)
  .action(async (paths: string[], { data, workspace, answer = [], ...flags }: Flags) => {
    const filename = nameOfChoice(paths.map((path) => basename(resolve(path))))
    const options = parse(importOptionsSchema, { ...flags, filename, answers: parseAnswers(answer) })
    const files = await chosenFiles(paths)
    await withDatabase(data, () => importFiles(files, options, workspace))
  })
