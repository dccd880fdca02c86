import { expectAccessible } from './accessibility'
import { APOLOGY, daily, importHistory, PLAIN_REPLY, region } from './conversations'
import { expect, test } from './fixtures'

test('a change of settings is checked, previewed and only then saved', async ({ page, request }) => {
  await importHistory(request, daily('ada', { content: APOLOGY }, 4))
  await page.goto('/settings')
  const days = page.getByRole('textbox', { name: 'Days to establish a habit' })
  const save = page.getByRole('button', { name: 'Preview and save' })

  await days.fill('1')
  await expect(days).toHaveAccessibleDescription(/^Give a whole number from 2/)
  await days.fill('6')
  await expect(days).toHaveAccessibleDescription(/^Give fewer than “Days to establish a vivid habit”, which is 6/)
  await save.click()
  await expect(days).toBeFocused()
  await expectAccessible(page)

  await days.fill('5')
  await save.click()
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText('5 days, was 3 days')
  await expect(dialog).toContainText(/Apologises.* returns to exploring/)
  expect(await (await request.get('/api/v1/settings')).json()).toMatchObject({ promotionDays: 3 })
  await expectAccessible(page)

  await dialog.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByText('Saved.')).toBeVisible()
  await expect(days).toHaveValue('5')
  await page.goto('/agents/ada')
  await expect(region(page, 'Exploring')).toContainText('Apologises')
})

test('an agent is renamed, paused and resumed', async ({ page, request }) => {
  await importHistory(request, [...daily('ada', { content: APOLOGY }, 1), ...daily('bo', { content: PLAIN_REPLY }, 1)])
  await page.goto('/settings?tab=agents')
  await page.getByRole('button', { name: 'Rename ada' }).click()
  const name = page.getByRole('textbox', { name: 'New name' })
  await name.fill('bo')
  await name.press('Enter')
  await expect(name).toHaveAccessibleDescription(/already an agent named "bo"/)
  await name.fill('cy')
  await name.press('Enter')

  await page.getByRole('button', { name: 'Pause cy' }).click()
  await expect(page.getByText('Paused · 1 conversation')).toBeVisible()
  expect(await (await request.get('/api/v1/agents/cy')).json()).toMatchObject({ paused: true })
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Resume cy' }).click()
  await expect(page.getByText('Observed · 1 conversation')).toHaveCount(2)
})

test('an empty workspace says that it has no agents and no deletions', async ({ page }) => {
  await page.goto('/settings?tab=agents')
  await expect(page.getByText('No agents yet')).toBeVisible()
  await page.getByRole('link', { name: 'Deletion log' }).click()
  await expect(page.getByText('Nothing has been deleted')).toBeVisible()
})
