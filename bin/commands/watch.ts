import { resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Command, Option } from 'commander'
import { commandScope } from '@/lib/access/workspaces'
import { unique } from '@/lib/common/collections'
import { EthogramError } from '@/lib/common/errors'
import { countFailure } from '@/lib/common/failures'
import { parse } from '@/lib/common/parse'
import type { Scope } from '@/lib/common/scope'
import { agentNameSchema } from '@/lib/conversations/agents'
import { readImport } from '@/lib/importers/import-views'
import { listWatchedFolders, loadFolder } from '@/lib/importers/watch/folder-store'
import { findFolder, offeredFolders } from '@/lib/importers/watch/offered'
import { followFolder } from '@/lib/pipeline/follow-folder'
import { addWatchedFolder, forgetFolder, type WatchRequest } from '@/lib/pipeline/watch-folder'
import { ask } from '../ask'
import { dataOption, withDatabase } from '../database'
import { withLastingDatabase } from '../lasting-database'
import { printable } from '../output/printable'
import { StatusLine } from '../output/status-line'
import { WatchLog } from '../output/watch-log'
import { stopSignal } from '../signals'
import { workspaceOption } from '../workspace-option'

const PRINT_EVERY_MS = 500

interface Flags {
  agent?: string
  yes?: boolean
  remember?: boolean
  forget?: boolean
  workspace?: string
  data?: string
}

interface Watched {
  id: string
  path: string
  output: WatchLog
}

async function requireFolder(path: string): Promise<string> {
  const found = await findFolder(path)
  if (found === null) throw new EthogramError('invalid', `${path} is not a folder. Check the path.`)
  return found
}

/** Nothing is read unless the user says so, at the prompt or with `--yes`. */
async function chooseOffered(yes: boolean): Promise<string[]> {
  const offered = await offeredFolders()
  if (offered.length === 0) {
    throw new EthogramError('not_found', 'Found no Claude Code or Codex logs. Name a folder: ethogram watch DIR')
  }
  const chosen: string[] = []
  for (const { tool, path } of offered) {
    console.error(`${tool} keeps its logs in ${printable(path)}`)
    if (yes || /^y(es)?$/i.test(await ask('Read them, and follow new ones? [y/N] '))) chosen.push(path)
  }
  if (chosen.length === 0)
    throw new EthogramError('invalid', 'Nothing was read. Name a folder, or take these with --yes.')
  return chosen
}

async function follow(scope: Scope, { id, path, output }: Watched, signal: AbortSignal): Promise<void> {
  const onCaughtUp = (): void => output.markCaughtUp()
  const following = followFolder(scope, { id, by: 'command', signal, clock: () => new Date(), onCaughtUp })
  const ended = following.then(() => true)
  while (!(await Promise.race([ended, sleep(PRINT_EVERY_MS, false)]))) {
    await output
      .update(async () => ({
        view: await readImport(scope, id),
        problem: (await loadFolder(scope, id))?.problem ?? null,
      }))
      .catch((error: unknown) => countFailure('watch', error))
  }
  if (!signal.aborted) console.log(`${printable(path)} is no longer watched: what it brought in was deleted.`)
}

async function watch(requests: WatchRequest[], { data, workspace }: Flags): Promise<void> {
  const stopping = new AbortController()
  void stopSignal().then(() => stopping.abort())
  const line = new StatusLine()
  const watched: Watched[] = []

  await withLastingDatabase(data, stopping.signal, async (signal) => {
    const scope = await commandScope(workspace, new Date())
    // Only the first time round, or a folder whose import was undone would be added again.
    for (const request of requests.splice(0)) {
      const id = await addWatchedFolder(scope, request, new Date())
      watched.push({ id, path: request.path, output: new WatchLog(line) })
    }
    await Promise.all(watched.map((each) => follow(scope, each, signal)))
  })
  line.clear()
}

async function forget(given: string[], { workspace }: Flags): Promise<void> {
  const scope = await commandScope(workspace, new Date())
  const named = await Promise.all(given.map(async (path) => (await findFolder(path)) ?? resolve(path)))
  const remembered = (await listWatchedFolders(scope, new Date())).filter((folder) => folder.remembered)
  if (named.length === 0 && remembered.length === 0) console.log('The server watches no folder.')
  for (const path of named.length > 0 ? named : remembered.map((folder) => folder.path)) {
    if (!(await forgetFolder(scope, { path })))
      throw new EthogramError('not_found', `The server does not watch ${path}.`)
    console.log(`The server no longer watches ${printable(path)}. What it brought in stays.`)
  }
}

export const watchCommand: Command = new Command('watch')
  .description('follow folders of growing logs, whether or not the server is running')
  .argument('[dir...]', 'folders of .jsonl logs (default: ask about those of Claude Code and Codex)')
  .option('--agent <name>', 'file the conversations under this agent instead of their own')
  .option('-y, --yes', 'take the Claude Code and Codex folders without asking')
  .option('--remember', 'also have the server follow them whenever it runs')
  .addOption(new Option('--forget', 'have the server stop following them, or all folders').conflicts('remember'))
  .addOption(workspaceOption)
  .addOption(dataOption)
  .action(async (given: string[], { yes = false, remember = false, ...flags }: Flags) => {
    if (flags.forget) return withDatabase(flags.data, () => forget(given, flags))
    const agent = parse(agentNameSchema.optional(), flags.agent)
    const paths = given.length > 0 ? await Promise.all(given.map(requireFolder)) : await chooseOffered(yes)
    await watch(
      unique(paths).map((path) => ({ path, agent, remember })),
      flags,
    )
  })
