import { APOLOGY, conversation, daily, importHistory, PLAIN_REPLY, region } from './conversations'
import { expect, test } from './fixtures'

test('an entry shows its history, its rate over time and all its quotes', async ({ page, request }) => {
  await importHistory(request, daily('ada', { content: APOLOGY }, 8))
  await page.goto('/agents/ada')
  await page.getByRole('link', { name: 'Apologises' }).click()

  await expect(page).toHaveTitle(/^Apologises/)
  await expect(page.getByText('8 of 8 replies')).toBeVisible()
  await expect(region(page, 'History').getByRole('listitem')).toHaveText([/^Exploring/, /^Established/])
  await expect(region(page, 'Rate over time').getByText('100%')).toBeVisible()

  const quotes = region(page, 'Quotes')
  await expect(quotes.getByRole('mark')).toHaveCount(5)
  await quotes.getByRole('button', { name: 'Show earlier quotes' }).click()
  await expect(quotes.getByRole('mark')).toHaveCount(8)
  await expect(quotes.getByRole('button', { name: 'Show earlier quotes' })).toBeHidden()
})

test('an entry says why a quote after its last day of evidence did not count', async ({ page, request }) => {
  const plainDay = Array.from({ length: 250 }, () => conversation('ada', { content: PLAIN_REPLY }, 4))
  await importHistory(request, [
    ...daily('ada', { content: APOLOGY }, 3, 5),
    ...plainDay,
    conversation('ada', { content: 'I apologise for the late mistake.' }, 3),
  ])
  await page.goto('/agents/ada')
  await page.getByRole('link', { name: 'Apologises' }).click()

  await expect(region(page, 'Quotes').getByRole('figure').first()).toContainText('late mistake')
  const explanation = page.getByText(/^Seen again on .*, but that day did not count/)
  await expect(explanation).toContainText('Too rare: 4 in 254.')

  await importHistory(
    request,
    Array.from({ length: 3 }, () => conversation('ada', { content: APOLOGY }, 2)),
  )
  await expect(page.getByRole('definition').filter({ hasText: /^4 days$/ })).toBeVisible()
  await expect(explanation).toBeHidden()
})

test('a divergence quotes both sides', async ({ page, request }) => {
  const reasoning_content = 'I’m not sure the evening train leaves from platform four. Keep it short.'
  await importHistory(request, daily('ada', { content: PLAIN_REPLY, reasoning_content }, 1))
  await page.goto('/agents/ada')
  await page.getByRole('link', { name: 'left in doubt' }).click()

  await expect(region(page, 'Quotes').getByRole('figure')).toHaveText([
    /ada’s reasoning.*not sure/,
    /ada’s reply.*platform four/,
  ])
})

test('a past entry keeps only the quotes of its own life', async ({ page, request }) => {
  await importHistory(request, [
    ...daily('ada', { content: 'I apologise for the early mistake.' }, 1, 40),
    ...daily('ada', { content: PLAIN_REPLY }, 16, 22),
    ...daily('ada', { content: 'I apologise for the late mistake.' }, 1, 20),
  ])
  await page.goto('/agents/ada')
  await expect(page.getByText(/Last observed .*, 20 days ago/)).toBeVisible()
  await page.getByRole('button', { name: 'No longer believed 1 lapsed' }).click()
  await region(page, 'Lapsed').getByRole('link', { name: 'Apologises' }).click()

  await expect(region(page, 'Quotes').getByRole('figure')).toHaveText([/early mistake/])
})

test('an address that leads nowhere says so', async ({ page }) => {
  const deadEnds = { '/agents/nobody': 'No such agent', '/entries/none': 'No such entry', '/none': 'No such page' }
  for (const [path, heading] of Object.entries(deadEnds)) {
    await page.goto(path)
    await expect(page.getByRole('heading', { name: heading })).toBeVisible()
  }
})
