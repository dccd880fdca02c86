// Writes the kept store of the version in package.json.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { rememberStore } from '@/bin/store-identity'
import { db, disconnect } from '@/lib/db/client'
import { ensureStoreId } from '@/lib/db/identity'
import { backUp } from '@/lib/stewardship/backup/dump'
import { version } from '@/package.json'
import { removeFolder, scratchFolder } from '@/test/product'
import { fillStore } from './fill'
import { type Contents, keptStore, pack, pointAt, rowCounts, withFolder } from './kept'

async function readBeliefsAndWords(): Promise<Omit<Contents, 'token' | 'rows'>> {
  const where = { agent: { name: 'ada' } }
  const inOrder = { orderBy: { position: 'asc' } } as const
  const conversations = await db().conversation.findMany({
    where,
    include: { turns: { ...inOrder, include: { parts: inOrder } } },
  })
  const entries = await db().entry.findMany({ where })
  return {
    conversations: Object.fromEntries(
      conversations.map(({ id, turns }) => [id, turns.flatMap(({ parts }) => parts.map(({ text }) => text))]),
    ),
    entries: Object.fromEntries(entries.map(({ id, pattern, state }) => [id, `${pattern} ${state}`])),
    run: await db().run.findFirstOrThrow({ where, select: { name: true, head: true } }),
  }
}

const kept = keptStore(version)
if (existsSync(kept.folder) && !parseArgs({ options: { replace: { type: 'boolean' } } }).values.replace) {
  console.error(`The store of ${version} exists. Add --replace, but only if that version has not been released.`)
  process.exit(1)
}

const folder = scratchFolder()
try {
  await withFolder(folder, async (url) => {
    const { token } = await fillStore(url)
    await pointAt(url, 'http://server.invalid/v1', '/nonexistent/logs')
    rememberStore({ url, folder, embedded: true }, await ensureStoreId(url))
    const contents: Contents = { token, rows: await rowCounts(url), ...(await readBeliefsAndWords()) }
    await disconnect()
    mkdirSync(kept.folder, { recursive: true })
    writeFileSync(kept.contents, `${JSON.stringify(contents, null, 2)}\n`)
    await backUp(url, kept.backup, { release: version, now: new Date(), replace: true })
  })
  pack(folder, kept.packed)
  console.log(`Wrote ${kept.folder}.`)
} finally {
  removeFolder(folder)
}
