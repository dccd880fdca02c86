import { expectAccessible } from './accessibility'
import { APOLOGY, conversation, daily, importHistory, PLAIN_REPLY, QUESTION, region } from './conversations'
import { expect, test } from './fixtures'

test('a retention period warns of what will go, and pages then say that the text has expired', async ({
  page,
  request,
}) => {
  await importHistory(request, [
    ...daily('ada', { content: APOLOGY }, 4, 40),
    conversation('ada', { content: PLAIN_REPLY }, 3),
  ])
  await page.goto('/agents/ada')
  await expect(region(page, 'Established')).toContainText('I apologise')

  await page.goto('/settings?tab=data')
  await page.getByRole('textbox', { name: 'Days to keep conversation text' }).fill('30')
  await page.getByRole('button', { name: 'Preview and save' }).click()
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText('30 days, was for ever')
  await expect(dialog).toContainText('The words of 8 turns in 4 conversations')
  await expect(dialog).not.toContainText('Nothing is deleted')
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Save and erase' }).click()
  await expect(page.getByText('Saved.')).toBeVisible()

  await page.goto('/agents/ada/conversations')
  await expect(page.getByRole('link', { name: 'This text has expired.' })).toHaveCount(4, { timeout: 30_000 })
  await expect(page.getByRole('link', { name: QUESTION })).toHaveCount(1)

  await page.goto('/agents/ada')
  await expect(region(page, 'Established')).toContainText('Apologises')
  await region(page, 'Established').getByRole('link', { name: 'The quote has expired.' }).click()
  await expect(page.getByText('This text has expired.')).toHaveCount(2)
  await expectAccessible(page)

  await page.goto('/settings?tab=log')
  await expect(page.getByText('The words of 8 turns')).toBeVisible()
})
