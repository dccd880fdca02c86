import { readFile } from 'node:fs/promises'
import type { Locator, Page } from '@playwright/test'
import { expectAccessible } from './accessibility'
import { APOLOGY, conversation, daily, importHistory, PLAIN_REPLY, region } from './conversations'
import { expect, test } from './fixtures'

const APOLOGISES = 'Apologises for itself'

const dayAgo = (days: number): string => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10)

async function download(page: Page, control: Locator): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()])
  return readFile(await file.path(), 'utf8')
}

function openTab(page: Page, name: string): Promise<void> {
  return page.getByRole('navigation', { name: 'Research' }).getByRole('link', { name }).click()
}

test('a researcher finds what a new model changed, marks a change, and takes the counts away', async ({
  page,
  request,
}) => {
  test.slow()
  const history = Array.from({ length: 48 }, (_, number) => {
    const isOld = number < 24
    const content = `${isOld ? APOLOGY : ''} Splendid choice! ${number} seats are left.`.trim()
    return { ...conversation('ada', { content }, 14 - Math.floor(number / 4)), model: isOld ? 'wordy' : '=brisk' }
  })
  await importHistory(request, history)
  await page.goto('/agents/ada/research')

  const models = region(page, 'Differences between models')
  await expect(models).toContainText('This comparison is observational')
  const largest = models.getByRole('list', { name: 'Largest differences first' }).getByRole('listitem').first()
  await expect(largest).toContainText(/Apologises for itself.*−100 points.*beyond chance/)
  await expect(models).toContainText('Says “Splendid choice”')
  await expectAccessible(page)

  const csv = await download(page, models.getByRole('button', { name: /^Download CSV/ }))
  expect(csv).toContain(`apologizes,"'=brisk",0,24,24,0,`)
  const json = await download(page, models.getByRole('button', { name: /^Download JSON/ }))
  expect(JSON.parse(json).rows[0]).toMatchObject({ pattern: 'apologizes', group: 'wordy', hits: 24 })
  const exported = await download(page, page.getByRole('link', { name: 'Export counts' }))
  for (const file of [csv, json, exported]) {
    expect(file).toContain('phrase-')
    expect(file).not.toMatch(/splendid|seats|platform/i)
  }

  await page.getByRole('button', { name: /^Switched to =brisk/ }).click()
  await expect(region(page, 'Before and after “Switched to =brisk”')).toContainText('−100 points')

  await page.getByRole('button', { name: 'Place a marker' }).click()
  await page.getByLabel('What changed').fill('New system prompt')
  await page.getByLabel('Day', { exact: true }).fill(dayAgo(3))
  await page.getByRole('button', { name: 'Place marker' }).click()
  const marked = region(page, 'Before and after “New system prompt”')
  await expect(marked).toContainText('Too little data')
  await page.reload()
  await expect(marked).toContainText('4 replies in 4 conversations (after)')
  await page.getByRole('button', { name: 'Delete the marker New system prompt' }).click()
  await expect(models).toBeVisible()
  await expect(page.getByText('New system prompt')).toBeHidden()
})

test('a researcher follows a habit from its rate to its decay, and sees where the record has holes', async ({
  page,
  request,
}) => {
  test.slow()
  await expect(await request.patch('/api/v1/settings', { data: { staleDays: 3, removalDays: 6 } })).toBeOK()
  await importHistory(request, [
    ...daily('ada', { content: APOLOGY }, 4, 14),
    ...daily('ada', { content: PLAIN_REPLY }, 9),
    ...daily('bo', { content: APOLOGY }, 6),
  ])
  const { items } = await (await request.get('/api/v1/agents/ada/notes?pattern=apologizes&stance=present')).json()
  await expect(await request.delete(`/api/v1/notes/${items[0].id}`)).toBeOK()

  await page.goto('/agents/ada/research')
  await page.getByLabel('Pattern', { exact: true }).selectOption({ label: APOLOGISES })
  await expect(page).toHaveURL(/pattern=apologizes/)
  const rates = region(page, 'Rates over time')
  await expect(rates).toContainText(/3 of 13 replies with text/)
  await expect(rates).toContainText(/n = 13 replies.*2 days not observed.*Curated by deletion/)
  await expect(rates.locator('.recharts-reference-area')).toHaveCount(3)
  await rates.getByRole('application').click({ position: { x: 60, y: 100 } })
  await expect(page.getByRole('dialog').getByRole('mark')).toContainText('I apologise')
  await page.keyboard.press('Escape')

  await openTab(page, 'Decay')
  const decay = region(page, 'Decay curves')
  await expect(decay).toContainText(/Too little data.*At risk.*n = 1 fading spell, 0 still open/)
  await expectAccessible(page)
  await decay.getByRole('radio', { name: 'Table' }).click()
  const removal = decay.getByRole('row').last()
  await expect(removal.getByRole('cell').first()).toHaveText('3')
  await expectAccessible(page)
  await removal.getByRole('button', { name: 'Open' }).click()
  await expect(page.getByRole('dialog')).toContainText('removed')
  await page.getByRole('dialog').getByRole('link', { name: APOLOGISES }).click()
  await expect(page.getByRole('heading', { level: 1 })).toContainText(APOLOGISES)
  await page.goBack()

  for (const [tab, figure, text] of [
    ['Lifecycle', 'Promotions and losses', 'n = 3 changes of state'],
    ['Coherence', 'Opposites believed at once', 'It did not happen'],
    ['Observer', 'Null reports', 'n = 13 looks'],
    ['Siblings', 'Shared and distinct entries', 'Only bo 1'],
    ['Self-tests', 'Hold-out tests', 'No test has run here'],
  ] as const) {
    await openTab(page, tab)
    await expect(region(page, figure)).toContainText(text)
    await expectAccessible(page)
  }

  await openTab(page, 'Rates')
  await page.getByLabel('From', { exact: true }).fill(dayAgo(11))
  await expect(rates).toContainText('0 of 9 replies with text')
  await page.getByLabel('Agent', { exact: true }).and(page.getByRole('combobox')).selectOption('bo')
  await expect(rates).toContainText('6 of 6 replies with text')
  await page.getByLabel('To', { exact: true }).fill(dayAgo(12))
  await expect(page.getByText('No such days')).toBeVisible()
  await page.getByRole('button', { name: 'Clear' }).click()
  await expect(rates).toContainText('n = 6 replies')
})
