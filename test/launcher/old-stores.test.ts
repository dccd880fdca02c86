import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { migrate } from '@/lib/db/migrate'
import { verifyPack } from '@/lib/recorder/pack/verify'
import { version } from '@/package.json'
import { TokenHolder, User } from '@/test/accounts'
import { removeFolder, runCommand, scratchFolder, startProduct } from '@/test/product'
import { type Contents, keptReleases, keptStore, pointAt, rowCounts, unpack, withFolder } from '@/test/stores/kept'
import { EVENTUALLY } from './store'

function scratch() {
  const folder = scratchFolder()
  onTestFinished(() => removeFolder(folder))
  return folder
}

/** Stands in for the store's model, upstream and collector. */
async function busyServer() {
  const server = createServer((_, response) => response.writeHead(503).end())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}/v1`
}

async function linesOf(reader: TokenHolder, path: string) {
  return (await (await reader.send('GET', `/api/v1${path}`)).text()).trimEnd().split('\n')
}

test('this version has left a store for later ones', () => {
  expect(keptReleases(), 'Run `npm run fixture`.').toContain(version)
})

describe.each(keptReleases())('the store of %s', (release) => {
  const kept = keptStore(release)
  const contents: Contents = JSON.parse(readFileSync(kept.contents, 'utf8'))

  test('is restored from its backup with every row', async () => {
    const dataFolder = scratch()
    expect(await runCommand(['restore', kept.backup, '--data', dataFolder])).toMatchObject({ code: 0, stderr: '' })
    expect(await withFolder(dataFolder, rowCounts)).toMatchObject(contents.rows)
  })

  test('opens from its data folder with every row, and serves its people, words, beliefs and runs', async () => {
    const dataFolder = scratch()
    unpack(kept.packed, dataFolder)
    await withFolder(dataFolder, async (url) => {
      await migrate(url)
      expect(await rowCounts(url)).toMatchObject(contents.rows)
      await pointAt(url, await busyServer(), scratch())
    })
    const product = await startProduct({ dataFolder })
    onTestFinished(() => product.stop())

    const owner = await new User(product.url, 'owner@example.org').signIn()
    expect((await owner.call('GET', '/members')).items).toHaveLength(2)
    const reader = new TokenHolder(product.url, '', contents.token)
    for (const [id, texts] of Object.entries(contents.conversations)) {
      const { turns } = await reader.call('GET', `/conversations/${id}`)
      expect(turns.flatMap(({ parts }) => parts.map(({ text }) => text))).toEqual(texts)
    }
    const { items: entries } = await reader.call('GET', '/agents/ada/entries')
    expect(Object.fromEntries(entries.map(({ id, pattern, state }) => [id, `${pattern} ${state}`]))).toMatchObject(
      contents.entries,
    )
    const { name, head } = contents.run
    const { verification } = await verifyPack(await linesOf(reader, `/agents/ada/runs/${name}/pack`))
    expect(verification).toMatchObject({ whole: true, head })
    expect(JSON.parse((await linesOf(reader, '/export')).at(-1))).toMatchObject({ type: 'end' })

    // Its upload had not been read.
    const importStates = async () => (await reader.call('GET', '/imports')).items.map(({ status }) => status)
    await vi.waitFor(async () => expect(new Set(await importStates())).toEqual(new Set(['done'])), EVENTUALLY)
    expect((await reader.call('GET', '/agents/late/conversations')).items).toHaveLength(1)
  })
})
