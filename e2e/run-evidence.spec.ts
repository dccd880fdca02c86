import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { Page } from '@playwright/test'
import { freePort, runCommand } from '../test/product'
import { aside, turnOf } from '../test/runs'
import { expectAccessible } from './accessibility'
import { region } from './conversations'
import { expect, test } from './fixtures'
import { mispredicted, openTab, record, rowsOf, runAddress, scorecard, title } from './runs'

/** Answers with the path of the file, which keeps the name that the server gave it. */
async function download(page: Page, name: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name }).click()])
  const path = test.info().outputPath(file.suggestedFilename())
  await file.saveAs(path)
  return path
}

async function confirmDeletion(page: Page, preview: RegExp): Promise<void> {
  const dialog = page.getByRole('alertdialog').or(page.getByRole('dialog'))
  await expect(dialog.getByRole('status')).toContainText(preview)
  await dialog.getByRole('button', { name: 'Delete', exact: true }).click()
  await dialog.getByRole('button', { name: 'Done' }).click()
}

test('a steward proves a run, erases a payload, proves it again and deletes it', async ({ page, request }) => {
  await record(request, 'release', [...mispredicted(1), scorecard('failure')])
  await page.goto(runAddress('release'))
  await page.getByRole('link', { name: 'The chain is intact' }).click()
  await expect(region(page, 'Result of the check')).toContainText('10 events')
  await page.getByRole('button', { name: 'The chain, event by event' }).click()
  await expect(rowsOf(page, 'Chain')).toHaveCount(10)
  await expectAccessible(page)

  const command = (await page.getByText(/^ethogram verify/).innerText()).split(' ').slice(1)
  const verify = () => runCommand(command, { cwd: test.info().outputDir })
  await download(page, 'Download checkpoint')
  expect(readFileSync(await download(page, 'With raw frames'), 'utf8')).toContain('raw pixels')
  const pack = await download(page, 'Download pack')
  expect(readFileSync(pack, 'utf8')).toContain('It answered 503.')
  expect(readFileSync(pack, 'utf8')).not.toContain('raw pixels')
  expect(await verify()).toMatchObject({ code: 0 })
  writeFileSync(pack, readFileSync(pack, 'utf8').replace('It answered 503.', 'It answered 200.'))
  expect(await verify()).toMatchObject({ code: 1 })

  await rowsOf(page, 'Chain').getByRole('link', { name: 'Afterstate' }).click()
  await expect(region(page, 'Selected event')).toContainText('It answered 503.')
  await page.getByRole('button', { name: 'Erase payload' }).click()
  await confirmDeletion(page, /Removes 1 payload/)
  await expect(region(page, 'Selected event')).toContainText('A steward erased')
  await expect(page.getByRole('main')).not.toContainText('It answered 503.')

  await page.getByRole('link', { name: 'Timeline of release' }).click()
  await openTab(page, 'Proof')
  await expect(region(page, 'Result of the check')).toContainText(/intact.*11 events.*1-afterstate/)
  expect(readFileSync(await download(page, 'Download pack'), 'utf8')).not.toContain('It answered 503.')
  expect(await verify()).toMatchObject({ code: 0 })

  await page.getByRole('button', { name: 'Delete run' }).click()
  await confirmDeletion(page, /Removes 1 run/)
  await expect(page.getByText('No run has been recorded')).toBeVisible()
  await expectAccessible(page)
  await page.goto(runAddress('release'))
  await expect(title(page)).toHaveText('No such run')
})

test('the snapshot leads to its evidence, and refuses a claim above the ceiling', async ({ page, request }) => {
  await record(request, 'release', [aside('first', 'SESSION_REPORTED', { focus: 'Shipping 2.0' }), ...mispredicted(1)])
  await page.goto('/agents/ada/runs')
  const snapshot = region(page, 'Snapshot')
  await expect(snapshot).toContainText(
    /Focus.?Shipping 2\.0.*Posture.?Unknown.*Open contradictions.*Expected: .*The service is down/,
  )
  await expect(snapshot).toContainText(/Claim ceiling.*no claim, either way/)
  await expect(region(page, 'Declaration')).toContainText('It has declared nothing.')

  await record(request, 'release', [aside('boast', 'SESSION_REPORTED', { focus: 'I am sentient' })])
  await expect(await request.put('/api/v1/agents/ada/declaration', { data: { implementation: 'shipper' } })).toBeOK()
  await expect(snapshot).toContainText('Refused as fact')
  await expect(snapshot).toContainText(/supersedes [0-9a-f]{12}/)
  await expect(snapshot).not.toContainText('I am sentient')
  await expect(region(page, 'Declaration')).toContainText('shipper')
  await expectAccessible(page)

  const saved = JSON.parse(readFileSync(await download(page, 'Download it'), 'utf8'))
  await expect(snapshot).toContainText(`Snapshot ${saved.id.slice(0, 12)}`)

  await snapshot.getByRole('link', { name: 'Reported in release' }).last().click()
  await expect(page.getByRole('figure', { name: 'Payload' })).toContainText('I am sentient')
  await expect(rowsOf(page, 'Reports')).toHaveText([/own word.*Shipping 2\.0/, /refused as fact.*I am sentient/])
  await expectAccessible(page)
})

test('the mirror is turned on, says when its collector refuses, and is turned off', async ({ page, request }) => {
  const keys: (string | undefined)[] = []
  const port = await freePort()
  const collector = createServer((incoming, response) => {
    keys.push(incoming.headers.authorization)
    response.writeHead(incoming.headers.authorization ? 200 : 401, { 'content-type': 'application/json' }).end('{}')
  }).listen(port, '127.0.0.1')

  try {
    await page.goto('/connect?way=recorder')
    const mirror = region(page, 'Mirror of runs')
    await expect(mirror.getByRole('status')).toHaveText('The mirror is off.')
    await mirror.getByLabel('Collector’s address').fill('not an address')
    await mirror.getByRole('button', { name: 'Turn on' }).click()
    await expect(mirror.getByRole('alert')).toContainText('Could not change the mirror')

    await mirror.getByLabel('Collector’s address').fill(`http://127.0.0.1:${port}`)
    await mirror.getByRole('button', { name: 'Turn on' }).click()
    await expect(mirror.getByRole('status')).toContainText('nothing sent yet')
    await record(request, 'release', turnOf(1))
    await expect(mirror.getByRole('status')).toContainText(/9 events waiting.*did not get through/)
    await expectAccessible(page)

    await mirror.getByLabel('Authorization header').fill('Bearer made-up')
    await mirror.getByRole('button', { name: 'Save' }).click()
    await expect(mirror.getByRole('status')).toContainText('last sent')
    expect(keys.at(-1)).toBe('Bearer made-up')
    await mirror.getByRole('button', { name: 'Turn off' }).click()
    await expect(mirror.getByRole('status')).toHaveText('The mirror is off.')
  } finally {
    collector.close()
  }
})
