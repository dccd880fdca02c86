import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CodingLog } from '../test/coding-log'
import { madeUpToken } from '../test/credentials'
import { homeAt, startProduct } from '../test/product'
import { daysFrom, PLAIN, SORRY } from '../test/talk'
import { expectAccessible } from './accessibility'
import { region } from './conversations'
import { expect, test } from './fixtures'

const table = (name: string) => ({
  name,
  mimeType: 'text/csv',
  buffer: Buffer.from(`time,role,text\n03/04/2025 10:00,user,When?\n03/04/2025 10:01,assistant,${SORRY}\n`),
})

test('a whole folder is imported and summed up, undone after a preview, and imported again', async ({ page, home }) => {
  const folder = join(home, 'logs')
  for (const day of daysFrom('2025-05-01', 3)) {
    new CodingLog(join(folder, day, 'log.jsonl'), day).exchange(`${SORRY} ${madeUpToken()}`, `${day}T12:00:00Z`)
  }
  writeFileSync(join(folder, 'photo.png'), 'not a picture')
  writeFileSync(join(folder, 'shopping.txt'), 'eggs\nmilk\n')
  const report = region(page, 'Import')
  const summary = 'Added 3 conversations with 6 messages. 3 secrets were masked'

  await page.goto('/import')
  await page.getByLabel('a whole folder').setInputFiles(folder)
  await expect(report).toContainText(summary)
  await expect(report).toContainText('Claude Code log (3 files)')
  await expect(report).toContainText('logs/shopping.txt')
  await expect(report).not.toContainText('photo.png')
  await expectAccessible(page)

  await report.getByRole('button', { name: 'Undo this import' }).click()
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText('Removes 1 agent, 3 conversations')
  await dialog.getByRole('button', { name: 'Delete' }).click()
  await dialog.getByRole('link', { name: 'See it in the log' }).click()
  await expect(page.getByText('deleted an import')).toBeVisible()

  await page.goto('/import')
  await page.getByLabel('a whole folder').setInputFiles(folder)
  await expect(report).toContainText(summary)
})

test('an ambiguous date is settled on the page, also after a reload, or the import is cancelled', async ({
  page,
  request,
}) => {
  const report = region(page, 'Import')
  await page.goto('/import')
  await page.getByLabel('choose a file').setInputFiles([table('a.csv'), table('b.csv')])
  await expect(report).toContainText('a.csv and 1 other')
  await expect(report.getByRole('radio')).toHaveCount(2)
  await report.getByRole('button', { name: 'Cancel' }).click()
  await expect(report).toContainText('Cancelled. Nothing of it was kept.')

  await page.getByLabel('Import under the name').fill('bo')
  await page.getByLabel('choose a file').setInputFiles(table('c.csv'))
  await expect(report.getByRole('button', { name: 'Import', exact: true })).toBeDisabled()
  await page.reload()
  await report.getByRole('radio', { name: 'Day first' }).check()
  await expectAccessible(page)
  await report.getByRole('button', { name: 'Import', exact: true }).click()
  await expect(report).toContainText('Added 1 conversation')
  const { items } = await (await request.get('/api/v1/agents/bo/conversations')).json()
  expect(items).toMatchObject([{ startedAt: '2025-04-03T10:00:00.000Z' }])
})

test('an upload can be cancelled on its way', async ({ page, request }) => {
  await page.route('**/imports/*/files?*', () => {})
  await page.goto('/import')
  await page.getByLabel('choose a file').setInputFiles(table('slow.csv'))
  const statuses = async () => (await (await request.get('/api/v1/imports')).json()).items.map(({ status }) => status)
  await expect.poll(statuses).toEqual(['uploading'])
  await region(page, 'Import').getByRole('button', { name: 'Cancel' }).click()
  await expect(page.getByText('Drop a file of conversations here')).toBeVisible()
  await expect.poll(statuses).toEqual(['cancelled'])
})

test('watching from the first-run page shows new turns, outlasts a restart, and can be stopped', async ({
  page,
  request,
  home,
  product,
}) => {
  const log = new CodingLog(join(home, '.claude', 'projects', 'shop', 'session.jsonl'), 'session').exchange(PLAIN)
  const folders = region(page, 'Watch a coding agent')
  await page.goto('/')
  await expect(folders).toContainText('Claude Code keeps its logs on this machine')
  await expect(folders).not.toContainText('Codex')
  await expectAccessible(page)
  expect((await (await request.get('/api/v1/agents')).json()).items).toEqual([])

  await folders.getByRole('button', { name: 'Watch Claude Code' }).click()
  await expect(page).toHaveURL('/agents/claude-code')
  const [{ id }] = (await (await request.get('/api/v1/agents/claude-code/conversations')).json()).items
  await page.goto(`/conversations/${id}`)
  await expect(page.getByText(PLAIN)).toBeVisible()
  log.exchange('It is shut on the first Monday in May.')
  await expect(page.getByText('It is shut on the first Monday in May.')).toBeVisible()

  await product.run.stop()
  log.exchange('The reading room stays open late on Thursdays.')
  const restarted = await startProduct({ dataFolder: product.dataFolder, port: product.port, env: homeAt(home) })
  try {
    await expect(page.getByText('The reading room stays open late on Thursdays.')).toBeVisible()
    await page.goto('/import')
    await expect(folders).toContainText('Watching · 1 conversation')
    await folders.getByRole('button', { name: 'Stop watching' }).click()
    await expect(folders.getByRole('button', { name: 'Watch Claude Code' })).toBeVisible()
  } finally {
    await restarted.stop()
  }
})
