import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { STANDARD_CORES } from '@/lib/cognition/cores'
import { readExchange } from '@/lib/cognition/proxy/exchange'
import { chatCompletions } from '@/lib/cognition/proxy/protocols/chat-completions'
import { batchOf } from '@/lib/importers/otlp/batch'
import { observeHistoryAgain } from '@/lib/pipeline/change-patterns'
import { beginChat } from '@/lib/pipeline/chat'
import { setBriefed, setUpstream } from '@/lib/pipeline/connect/proxy-settings'
import { recordExchange } from '@/lib/pipeline/connect/record-exchange'
import { writeCores } from '@/lib/pipeline/core-store'
import { followFolder } from '@/lib/pipeline/follow-folder'
import { startImport } from '@/lib/pipeline/start-import'
import { fileDueSpans } from '@/lib/pipeline/traces/file-held'
import { receiveBatch } from '@/lib/pipeline/traces/receive-batch'
import { addWatchedFolder } from '@/lib/pipeline/watch-folder'
import { CodingLog } from '@/test/coding-log'
import { removeFolder, scratchFolder } from '@/test/product'
import type { ScriptedModel } from '@/test/scripted-model'
import { assistant, chat, span, TRACES_BEGIN, traces, user } from '@/test/spans'
import { conversation, exchange, PLAIN, QUESTION } from '@/test/talk'
import type { TestWorkspace } from '@/test/workspace'

async function addProxied(workspace: TestWorkspace, upstream: string): Promise<void> {
  const { scope, now } = workspace
  await setUpstream(scope, 'openai', upstream)
  await setBriefed(scope, await workspace.agent(), true)
  const request = { messages: [{ role: 'user', content: 'When is the last ferry?' }] }
  const answer = { choices: [{ message: { role: 'assistant', content: 'At half past ten.' } }] }
  const read = readExchange(chatCompletions, JSON.stringify(request), JSON.stringify(answer))
  const copy = { id: randomUUID(), agent: 'ada', named: null, exchange: read, whole: true, briefed: null }
  await recordExchange(scope, copy, now)
}

async function addWatched({ scope, now }: TestWorkspace): Promise<void> {
  const path = scratchFolder()
  new CodingLog(join(path, 'project', 'session.jsonl'), 'session').exchange(PLAIN, now)
  const id = await addWatchedFolder(scope, { path, agent: 'coder', remember: true }, now)
  const stopping = new AbortController()
  const onCaughtUp = (): void => stopping.abort()
  await followFolder(scope, { id, by: 'server', signal: stopping.signal, clock: () => now, onCaughtUp })
  removeFolder(path)
}

async function addTraced(workspace: TestWorkspace): Promise<void> {
  await workspace.runUntil(TRACES_BEGIN)
  const call = span({ id: 1 }, chat([user('Is the lock open?')], [assistant('Not until noon.')], 'lock'))
  await receiveBatch(workspace.scope, batchOf(traces(call), 'traces'), workspace.now)
  await workspace.runFor(3600)
  await fileDueSpans(workspace.scope, workspace.now)
}

export async function addWaysIn(workspace: TestWorkspace, model: ScriptedModel): Promise<void> {
  const { scope, now } = workspace
  model.script = () => PLAIN
  await writeCores(scope, await workspace.agent(), STANDARD_CORES.slice(0, 2))
  const talk = await beginChat(scope, 'ada', { message: QUESTION }, () => now)
  await talk.run(() => {}, new AbortController().signal)
  await addProxied(workspace, model.url)
  await addWatched(workspace)
  await addTraced(workspace)
}

/** What a worker has yet to finish. */
export async function addWorkInHand(workspace: TestWorkspace): Promise<void> {
  const { scope, now } = workspace
  const awaitingItsRoot = span({ id: 3, trace: 2, parent: 2 }, chat([user('And the weir?')], [assistant('All day.')]))
  await receiveBatch(scope, batchOf(traces(awaitingItsRoot), 'traces'), now)

  const upload = Buffer.from(JSON.stringify(conversation(exchange(PLAIN, now), 'waiting', 'late')))
  await startImport(scope, Readable.from([upload]), { filename: 'waiting.jsonl', restore: false }, now)
  await observeHistoryAgain(scope, await workspace.agent('bo'), now)
}
