import type { APIRequestContext } from '@playwright/test'
import { APOLOGY, conversation, daily, importHistory, PLAIN_REPLY, region } from './conversations'
import { expect, test } from './fixtures'

async function told(request: APIRequestContext): Promise<string> {
  return (await (await request.get('/api/v1/agents/ada/self-model')).json()).text
}

test('a steward previews a pattern, takes it into the past, and deletes it', async ({ page, request }) => {
  await importHistory(request, [
    ...daily('ada', { content: PLAIN_REPLY }, 4),
    conversation('ada', { content: APOLOGY }, 3),
  ])
  await page.goto('/agents/ada/patterns')
  await page.getByRole('button', { name: 'New pattern' }).click()
  await page.getByLabel('Name').fill('Names the platform')
  await page.getByRole('textbox', { name: 'Phrases' }).fill('Platform Four\n(unclosed')

  const preview = region(page, 'Preview')
  await expect(preview).toContainText('4 of 5 replies with text')
  await expect(preview.getByRole('mark').first()).toHaveText('platform four')
  await page.getByRole('radio', { name: 'Reasoning' }).click()
  await expect(preview).toContainText('0 of 0 replies with reasoning')
  await page.getByRole('radio', { name: 'Reply' }).click()
  await page.getByRole('button', { name: 'Save pattern' }).click()

  const own = region(page, 'Your own').locator('[data-row]')
  await expect(own).toContainText(/Names the platform.*80%.*Established/)
  await expect(region(page, 'History')).toContainText('Read 5 conversations again')
  expect(await told(request)).toContain('Names the platform')

  await page.getByRole('button', { name: 'Delete Names the platform' }).click()
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText(/Removes 1 pattern, \d notes/)
  await dialog.getByRole('button', { name: 'Delete', exact: true }).click()
  await dialog.getByRole('button', { name: 'Done' }).click()
  await expect(dialog).toBeHidden()
  await expect(own).toHaveCount(0)
  expect(await told(request)).not.toContain('Names the platform')
})

test('a stock phrase is listed with its rate, and muting it keeps it from the agent', async ({ page, request }) => {
  const history = Array.from({ length: 18 }, (_, number) => {
    return conversation('ada', { content: `Splendid choice! ${number} seats are left.` }, 3 + (number % 6))
  })
  await importHistory(request, history)
  await page.goto('/agents/ada/patterns')
  const phrase = region(page, 'Stock phrases').getByRole('listitem')
  await expect(phrase).toContainText(/Says “Splendid choice”.*100%.*Established/)

  await phrase.getByRole('button', { name: /^Mute/ }).click()
  await expect(phrase).toContainText('Muted since')
  expect(await told(request)).not.toContain('Splendid choice')
  await phrase.getByRole('button', { name: /^Unmute/ }).click()
  await expect(phrase).not.toContainText('Muted since')
  expect(await told(request)).toContain('Splendid choice')
})
