import { readFile } from 'node:fs/promises'
import type { Locator, Page } from '@playwright/test'
import { expectAccessible } from './accessibility'
import { APOLOGY, conversation, daily, importHistory, jsonLines, PLAIN_REPLY, QUESTION, region } from './conversations'
import { expect, test } from './fixtures'

const MARKER = 'Quetzalcoatlus'

function listed(page: Page): Locator {
  return page.getByRole('list', { name: 'Conversations' }).getByRole('listitem')
}

async function confirm(page: Page): Promise<Locator> {
  await page.getByRole('dialog').getByRole('button', { name: 'Delete', exact: true }).click()
  const receipt = page.getByRole('dialog', { name: 'Deleted' })
  await expect(receipt).toBeVisible()
  return receipt
}

async function exported(page: Page): Promise<string> {
  await page.goto('/settings?tab=data')
  const download = page.waitForEvent('download')
  await page.getByRole('link', { name: 'Export everything' }).click()
  return readFile(await (await download).path(), 'utf8')
}

test('a conversation is found, deleted after a preview, logged, and kept out until asked for', async ({
  page,
  request,
}) => {
  const history = [
    ...daily('ada', { content: APOLOGY }, 2, 4),
    conversation('ada', { content: `${APOLOGY} ${MARKER} is the name of the train.` }, 3),
  ]
  await importHistory(request, history)
  expect(await exported(page)).toContain(MARKER)

  await page.goto(`/agents/ada/conversations?q=${MARKER}`)
  await listed(page).getByRole('link').click()
  await page.getByRole('button', { name: 'Delete conversation' }).click()
  const preview = page.getByRole('dialog', { name: 'Delete this conversation?' })
  await expect(preview).toContainText(/Removes 1 conversation, 2 turns, .*1 note/)
  await expect(preview).toContainText(/Apologises.* returns to exploring/)
  await expectAccessible(page)
  await preview.getByRole('button', { name: 'Cancel' }).click()
  await expect(page.getByRole('button', { name: 'Delete conversation' })).toBeFocused()

  await page.keyboard.press('Enter')
  const receipt = await confirm(page)
  await expect(receipt).toContainText(/Removed 1 conversation.*Apologises.* returns to exploring/)
  await expect(page).toHaveURL(/\/agents\/ada\/conversations$/)
  await receipt.getByRole('link', { name: 'See it in the log' }).click()
  await expect(region(page, 'Deletion log').getByRole('listitem')).toHaveText([/a conversation your receipt/])
  await expectAccessible(page)
  expect(await exported(page)).not.toContain(MARKER)

  await page.goto('/import')
  const file = { name: 'history.jsonl', mimeType: 'text/plain', buffer: Buffer.from(jsonLines(history)) }
  await page.getByLabel('choose a file').setInputFiles(file)
  await expect(region(page, 'Import')).toContainText('1 deleted earlier stayed out')
  await page.getByRole('button', { name: 'Import it again' }).click()
  await page.getByRole('link', { name: 'See what ada keeps doing' }).click({ timeout: 60_000 })
  await expect(region(page, 'Established')).toContainText('Apologises', { timeout: 60_000 })
})

test('deleted words are not shown again from the browser’s memory', async ({ page, request }) => {
  await importHistory(request, [conversation('ada', { content: `${MARKER} is the name of the evening train.` }, 3)])
  await page.goto(`/agents/ada/conversations?q=${MARKER}`)
  await expect(listed(page)).toContainText(MARKER)
  await listed(page).getByRole('link').click()
  await page.getByRole('button', { name: 'Delete this turn by ada' }).click()
  await (await confirm(page)).getByRole('button', { name: 'Done' }).click()
  await expect(page.getByRole('main')).toContainText(QUESTION)
  await expect(page.getByRole('main')).not.toContainText(MARKER)

  // With no answer coming, only a remembered one could fill the list.
  await page.route('**/api/v1/agents/ada/conversations*', () => {})
  await page.goBack()
  await expect(page.getByText('Loading the conversations')).toBeAttached()
})

test('a selection survives a reload, and is deleted together', async ({ page, request }) => {
  await importHistory(request, daily('ada', { content: APOLOGY }, 3))
  await page.goto('/agents/ada/conversations')
  await page.getByRole('checkbox', { name: 'Select all that are listed' }).check()
  await listed(page).first().getByRole('checkbox').uncheck()
  await expect(page).toHaveURL(/selected=[^,]+,[^,]+$/)
  await page.reload()
  await expect(region(page, 'Selection')).toContainText('2 conversations selected')
  await expectAccessible(page)

  await page.getByRole('button', { name: 'Delete the selection' }).click()
  await (await confirm(page)).getByRole('button', { name: 'Done' }).click()
  await expect(listed(page)).toHaveCount(1)
  await expect(region(page, 'Selection')).toBeHidden()

  await listed(page).getByRole('link').click()
  await page.getByRole('checkbox', { name: /^Select the note “Apologises/ }).check()
  await page.getByRole('checkbox', { name: 'Select this turn by Person' }).check()
  await page.getByRole('button', { name: 'Delete the selection' }).click()
  await expect(page.getByRole('dialog', { name: 'Delete 1 turn and 1 note?' })).toBeVisible()
  await (await confirm(page)).getByRole('button', { name: 'Done' }).click()
  await expect(page.getByRole('main')).toContainText(APOLOGY)
  await expect(page.getByRole('main')).not.toContainText(QUESTION)
  await expect(page.getByRole('note')).toHaveCount(0)
})

test('an agent, or everything, goes only once its name is typed', async ({ page, request }) => {
  await importHistory(request, [...daily('ada', { content: APOLOGY }, 1), ...daily('bo', { content: PLAIN_REPLY }, 1)])
  await page.goto('/settings?tab=agents')
  await page.getByRole('button', { name: 'Delete ada' }).click()
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText('Removes 1 agent, 1 conversation')
  await dialog.getByRole('textbox', { name: 'Type ada to confirm' }).fill('bo')
  await expect(dialog.getByRole('button', { name: 'Delete' })).toBeDisabled()
  await dialog.getByRole('textbox').fill('ada')
  await (await confirm(page)).getByRole('button', { name: 'Done' }).click()
  await expect(region(page, 'Agents').getByRole('link')).toHaveText(['bo'])

  await page.getByRole('link', { name: 'Your data' }).click()
  await expect(region(page, 'Export')).toBeVisible()
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Delete everything' }).click()
  await dialog.getByRole('textbox').fill('delete everything')
  await (await confirm(page)).getByRole('link', { name: 'See it in the log' }).click()
  await expect(region(page, 'Deletion log').getByRole('listitem')).toHaveText([/deleted everything/, /an agent/])
  expect(await (await request.get('/api/v1/agents')).json()).toMatchObject({ items: [] })
})
