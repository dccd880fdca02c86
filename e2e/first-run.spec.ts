import { gzipSync } from 'node:zlib'
import type { Page } from '@playwright/test'
import { APOLOGY, conversation, daily, jsonLines, PLAIN_REPLY, region } from './conversations'
import { expect, test } from './fixtures'

async function drop(page: Page, name: string, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([file.text], file.name))
      return transfer
    },
    { name, text },
  )
  await page.getByText('Drop a file of conversations here').dispatchEvent('drop', { dataTransfer })
}

test('a dropped file with a torn line reports the line, then leads to the habits', async ({ page }) => {
  const history = [...daily('ada', { content: APOLOGY }, 4), ...daily('ada', { content: PLAIN_REPLY }, 4)]
  await page.goto('/')
  await drop(page, 'history.jsonl', jsonLines([...history.slice(0, 2), '{"messages": [', ...history.slice(2)]))

  const report = region(page, 'Import')
  await expect(report).toContainText('Added 8 conversations')
  await expect(report).toContainText('1 line skipped')
  await expect(report).toContainText('Line 3')

  // The agent exists by now, and neither that nor a reload takes the report away.
  await expect(page.getByRole('link', { name: 'Open the panel' })).toBeVisible()
  await page.reload()
  await report.getByRole('link', { name: 'See what ada keeps doing' }).click()

  await expect(page).toHaveTitle('What ada keeps doing · Ethogram')
  await expect(page.getByText('From 8 replies over 4 days.')).toBeVisible()
  const habit = region(page, 'Established').getByRole('listitem').filter({ hasText: 'Apologises' })
  await expect(habit).toContainText('50%')
  await expect(habit).toContainText('4 of 8 replies')
  await expect(habit.getByRole('mark')).toContainText('I apologise')

  await page.getByRole('button', { name: 'What ada is told' }).click()
  const edition = await (await page.request.get('/api/v1/agents/ada/self-model')).json()
  expect(edition.text).toContain('Apologises')
  await expect(page.getByRole('dialog').locator('pre')).toHaveJSProperty('textContent', edition.text)

  await page.goto('/')
  await expect(page).toHaveURL('/agents/ada')
})

test('an undated, gzipped file picked by keyboard goes straight to what was seen', async ({ page }) => {
  await page.goto('/')
  const chooser = page.waitForEvent('filechooser')
  await page.getByLabel('Import under the name').fill('bo')
  await page.getByLabel('choose a file').press('Space')
  const buffer = gzipSync(jsonLines([conversation('ada', { content: APOLOGY })]))
  await (await chooser).setFiles({ name: 'undated.jsonl.gz', mimeType: 'application/gzip', buffer })

  await expect(page).toHaveURL('/agents/bo')
  const sightings = region(page, 'Seen, not yet believed')
  await expect(sightings).toContainText('the next nightly review is')
  await expect(sightings.getByRole('mark')).toContainText('I apologise')
  await expect(region(page, 'Established')).toBeHidden()

  await sightings.getByRole('link', { name: 'Apologises' }).click()
  await expect(page).toHaveURL('/agents/bo/observer?pattern=apologizes')
  await expect(page.getByRole('mark')).toContainText('I apologise')
})

test('a file with nothing usable fails with its reason, and another can follow', async ({ page, request }) => {
  await page.goto('/')
  await drop(page, 'shopping.txt', 'eggs\nmilk\n')

  const failure = region(page, 'Import').getByRole('alert')
  await expect(failure).toContainText('This file could not be imported')
  const { items } = await (await request.get('/api/v1/imports')).json()
  await expect(failure).toContainText(items[0].error)

  await drop(page, 'history.jsonl', jsonLines(daily('ada', { content: APOLOGY }, 1)))
  await expect(region(page, 'Exploring')).toContainText('Apologises')
})

test('the observer reads a typed exchange on the spot', async ({ page }) => {
  const box = page.getByRole('textbox', { name: 'An exchange' })
  const submit = page.getByRole('button', { name: 'Let the observer read it' })
  const reading = region(page, 'What the observer saw')
  await page.goto('/')

  await box.fill('Just some words')
  await submit.click()
  await expect(page.getByRole('main').getByRole('alert')).toContainText('who is speaking')

  await box.clear()
  await page.getByRole('button', { name: 'Insert an example' }).click()
  await expect(page.getByText('a real agent named “example”')).toBeVisible()
  await submit.click()
  await expect(reading.getByRole('mark').filter({ hasText: 'absolutely right' })).toBeVisible()
  await expect(reading.getByRole('figure').filter({ hasText: 'The person' }).first()).toContainText('context only')

  await box.fill(`Human: Where does the evening train leave from?\nAI: ${PLAIN_REPLY}`)
  await box.press('ControlOrMeta+Enter')
  await expect(reading).toContainText('Read 1 reply. Nothing worth noting.')
  await expect(reading.getByRole('mark')).toHaveCount(0)
  await expect(page).toHaveURL('/')
})
