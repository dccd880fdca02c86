import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { type Product, removeFolder, runCommand, scratchFolder, startProduct } from '@/test/product'
import { queryOnce } from '@/test/throwaway-database'
import { agentRoute, call, establish, transcripts } from './store'

function scratch() {
  const folder = scratchFolder()
  onTestFinished(() => removeFolder(folder))
  return folder
}

async function started(options: Parameters<typeof startProduct>[0]) {
  const product = await startProduct(options)
  onTestFinished(() => product.stop())
  return product
}

const succeeded = (stdout: string) => ({ code: 0, stderr: '', stdout: expect.stringContaining(stdout) })
const refused = (stderr: string) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(`^[^\n]*${stderr}[^\n]*\n$`),
})

const contentsOf = async (product: Product) => ({
  transcripts: await transcripts(product, 'ada'),
  notes: await call(product, 'GET', `${agentRoute('ada')}/notes`),
  entries: await call(product, 'GET', `${agentRoute('ada')}/entries`),
})

/** An empty database on the test server, whose user owns it and can do nothing more. */
async function ordinaryDatabase(server: string) {
  const name = `ethogram_test_${process.pid}`
  await queryOnce(server, `CREATE ROLE ${name} LOGIN PASSWORD 'test'`)
  await queryOnce(server, `CREATE DATABASE ${name} OWNER ${name}`)
  onTestFinished(async () => {
    await queryOnce(server, `DROP DATABASE ${name} WITH (FORCE)`)
    await queryOnce(server, `DROP ROLE ${name}`)
  })
  return Object.assign(new URL(server), { username: name, password: 'test', pathname: `/${name}` }).href
}

test('a running store is backed up and comes back, by way of a Postgres server if there is one', async () => {
  const [dataFolder, files] = [scratch(), scratch()]
  const [file, torn, nowhere] = ['store.backup', 'torn', 'nowhere'].map((name) => join(files, name))
  const command = (...args: string[]) => runCommand([...args, '--data', dataFolder])

  let product = await started({ dataFolder })
  await establish(product, 'ada')
  const contents = await contentsOf(product)
  expect(contents.transcripts).toHaveLength(3)
  expect(await command('backup', file)).toMatchObject(succeeded('Backed up'))
  expect(await command('backup', file)).toMatchObject(refused('already exists'))
  expect(await command('restore', file, '--replace')).toMatchObject(refused('is running'))
  await establish(product, 'bo')
  await product.stop()

  writeFileSync(torn, readFileSync(file).subarray(0, -100))
  expect(await runCommand(['restore', torn, '--data', nowhere])).toMatchObject(refused('is damaged'))
  expect(await runCommand(['backup', `${file}2`, '--data', nowhere])).toMatchObject(refused('holds no store'))
  expect(await runCommand(['restore', file, '--check', '--data', nowhere])).toMatchObject(succeeded('is whole'))
  expect(existsSync(nowhere)).toBe(false)

  if (process.env.TEST_DATABASE_URL) {
    const env = { DATABASE_URL: await ordinaryDatabase(process.env.TEST_DATABASE_URL) }
    expect(await runCommand(['restore', file], { env })).toMatchObject(succeeded('Restored'))
    product = await started({ env })
    expect(await contentsOf(product)).toEqual(contents)
    expect(await runCommand(['restore', file, '--replace'], { env })).toMatchObject(refused('is in use'))
    expect(await runCommand(['backup', file, '--replace'], { env })).toMatchObject(succeeded('Backed up'))
    await product.stop()
  }

  expect(await command('restore', file)).toMatchObject(refused('already holds data'))
  expect(await command('restore', file, '--replace')).toMatchObject(succeeded('Restored'))
  product = await started({ dataFolder })
  expect(await contentsOf(product)).toEqual(contents)
  expect((await call(product, 'GET', '/agents')).items.map(({ name }) => name)).toEqual(['ada'])
}, 300_000)
