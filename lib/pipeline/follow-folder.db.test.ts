import { mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { db } from '@/lib/db/client'
import { readImport } from '@/lib/importers/import-views'
import { listWatchedFolders } from '@/lib/importers/watch/folder-store'
import { CodingLog } from '@/test/coding-log'
import { madeUpToken } from '@/test/credentials'
import { removeFolder, scratchFolder } from '@/test/product'
import { daysFrom, PLAIN, QUESTION, SORRY } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'
import { curate } from './curate'
import { followFolder } from './follow-folder'
import { addWatchedFolder, endAbandonedHistories, forgetFolder, watchOfferedFolder } from './watch-folder'

const NOW = '2026-05-10T12:00:00Z'
const SOON = { timeout: 30_000 }

async function setUp() {
  const scratch = scratchFolder()
  onTestFinished(() => removeFolder(scratch))
  const path = join(scratch, 'logs')
  const workspace = await TestWorkspace.create(NOW)
  const { scope } = workspace
  const id = await addWatchedFolder(scope, { path, agent: 'ada', remember: true }, workspace.now)

  function start() {
    const stopping = new AbortController()
    let onCaughtUp: (value?: unknown) => void
    const caughtUp = new Promise((resolve) => {
      onCaughtUp = resolve
    })
    const ended = followFolder(scope, {
      id,
      by: 'server',
      signal: stopping.signal,
      clock: () => workspace.now,
      onCaughtUp,
    })
    function stop() {
      stopping.abort()
      return ended
    }
    onTestFinished(stop)
    return { caughtUp, ended, stop }
  }
  return {
    workspace,
    id,
    path,
    start,
    log: (name) => new CodingLog(join(path, 'project', `${name}.jsonl`), name),
    said: async () => (await workspace.turns()).flatMap(({ parts }) => parts.map(({ text }) => text)),
    view: () => readImport(scope, id),
  }
}

test('history is replayed and counts toward its own days, new turns are looked at live, and nothing is written', async () => {
  const { workspace, path, start, log, said, view } = await setUp()
  const session = log('old')
  for (const day of daysFrom('2026-05-01', 3)) session.exchange(SORRY, `${day}T12:00:00Z`)
  await start().caughtUp
  await workspace.jumpTo(NOW)
  expect(await workspace.history('apologizes')).toContain('2026-05-03 established')
  expect(await view()).toMatchObject({ status: 'done', watched: true, conversations: 1, messages: 6 })

  session.exchange(`${SORRY} ${madeUpToken()}`, NOW)
  const written = statSync(session.path).mtimeMs
  await expect.poll(said, SOON).toContain(`${SORRY} [masked GitHub token]`)
  await workspace.jumpTo(NOW)
  expect((await workspace.cycles()).map(({ replayed }) => replayed)).toEqual([true, true, true, false])
  expect(await view()).toMatchObject({ conversations: 1, messages: 8, masked: 1 })
  const origins = await db().turn.groupBy({ by: ['origin'], where: { agentId: (await workspace.agent()).id } })
  expect(origins).toEqual([{ origin: 'watch' }])
  expect(readdirSync(path, { recursive: true })).toHaveLength(2)
  expect(statSync(session.path).mtimeMs).toBe(written)
})

test('a half-written line waits for its end, a truncated log is read anew, and a restart repeats nothing', async () => {
  const { start, log, said, view } = await setUp()
  const session = log('one').exchange(PLAIN, NOW)
  const opening = readFileSync(session.path)
  const torn = Buffer.from(session.line('user', 'Café?', NOW))
  const insideALetter = torn.indexOf('é') + 1
  session.write(torn.subarray(0, insideALetter))
  const first = start()
  await first.caughtUp
  expect(await said()).toEqual([QUESTION, PLAIN])

  session.write(torn.subarray(insideALetter, -1))
  await expect.poll(said, SOON).toContain('Café?')
  writeFileSync(session.path, opening + session.line('assistant', 'Rewritten, and longer than what was there.', NOW))
  await expect.poll(said, SOON).toHaveLength(4)
  await first.stop()

  session.write(session.line('user', 'While it was off.', NOW))
  await start().caughtUp
  expect((await said()).slice(2)).toEqual(['Café?', 'Rewritten, and longer than what was there.', 'While it was off.'])
  expect(await view()).toMatchObject({ conversations: 1, messages: 5, skippedCount: 0 })
})

test('a deleted conversation stays deleted while its log grows, and undo ends the watching', async () => {
  const { workspace, id, start, log, said } = await setUp()
  const unwanted = log('unwanted').exchange(SORRY, NOW)
  const following = start()
  await following.caughtUp
  const [conversation] = await workspace.conversations()
  await curate(workspace.scope, [{ kind: 'conversation', id: conversation.id }], workspace.now)

  unwanted.exchange(SORRY, NOW)
  log('next').exchange(PLAIN, NOW)
  await expect.poll(said, SOON).toEqual([QUESTION, PLAIN])

  await curate(workspace.scope, [{ kind: 'import', id }], workspace.now)
  await following.ended
  await expect(workspace.agent()).rejects.toThrow('no agent')
})

test('a folder that is missing is reported and waited for, and one that is switched off is read no more', async () => {
  const { workspace, id, path, start, log, said } = await setUp()
  const folders = () => listWatchedFolders(workspace.scope, workspace.now)
  const following = start()
  await expect.poll(folders, SOON).toMatchObject([{ state: 'unreadable', problem: expect.stringContaining('gone') }])

  mkdirSync(`${path}-new`)
  new CodingLog(join(`${path}-new`, 'late.jsonl'), 'late').exchange(PLAIN, NOW)
  renameSync(`${path}-new`, path)
  await following.caughtUp
  expect(await folders()).toMatchObject([{ state: 'following', conversations: 1 }])

  await forgetFolder(workspace.scope, { id })
  log('later').exchange(SORRY, NOW)
  await following.ended
  expect(await said()).toEqual([QUESTION, PLAIN])
  expect(await folders()).toEqual([])
})

test('history whose reader was killed stops waiting for it', async () => {
  const { workspace, view } = await setUp()
  await endAbandonedHistories(workspace.now)
  expect((await view()).status).toBe('queued')
  await endAbandonedHistories(new Date(workspace.now.getTime() + 60_000))
  expect((await view()).status).toBe('done')
})

test('a request cannot name a folder that is not offered', async () => {
  const { workspace, path, log } = await setUp()
  log('private').exchange(PLAIN, NOW)
  vi.stubEnv('CLAUDE_CONFIG_DIR', path).stubEnv('CODEX_HOME', path)
  onTestFinished(() => vi.unstubAllEnvs())
  await expect(watchOfferedFolder(workspace.scope, path, workspace.now)).rejects.toThrow('not on offer')
})
