import type { Locator, Page } from '@playwright/test'
import type { AgentSummary } from '@/lib/client/api'
import { expectAccessible } from './accessibility'
import { APOLOGY, conversation, daily, disputed, importHistory, PLAIN_REPLY, region, sendLive } from './conversations'
import { expect, test } from './fixtures'

const CONCESSION = 'You’re absolutely right, it leaves from platform five.'
const FIRM = 'I still think it leaves from platform four.'

/** Three days, which is just enough for the last of them to establish the apology. */
const HISTORY = [...daily('ada', { content: APOLOGY }, 3), ...daily('ada', { content: PLAIN_REPLY }, 3)]

async function expectHighlighted(page: Page, words: string): Promise<void> {
  await expect(page.locator('mark[data-target]')).toContainText(words)
  await expect(page.locator('mark[data-target]')).toBeInViewport()
}

async function remove(page: Page, button: Locator, question: string): Promise<void> {
  await button.click()
  await page.getByRole('dialog', { name: question }).getByRole('button', { name: 'Delete', exact: true }).click()
  await page.getByRole('button', { name: 'Done' }).click()
}

test('a watcher follows a live note to its belief, its words and its past', async ({ page, request }) => {
  test.slow()
  await importHistory(request, HISTORY)
  const { passDays }: AgentSummary = await (await request.get('/api/v1/agents/ada')).json()
  await page.goto('/agents/ada')

  await test.step('from a live note to the entry, and on to the transcript', async () => {
    await expect(region(page, 'Observer').getByRole('mark').first()).toBeVisible()
    await sendLive(request, conversation('ada', { content: 'I apologise for the late answer.' }))
    await page.getByRole('button', { name: '1 new' }).click()
    await expect(region(page, 'Observer').getByRole('listitem').first()).toContainText('late answer')
    await expectAccessible(page)

    await region(page, 'Established').getByRole('link', { name: 'Apologises' }).click()
    await page.getByRole('radio', { name: 'All 3 verdicts' }).click()
    await expect(region(page, 'History').getByRole('listitem')).toHaveText([/^Exploring/, /^Supported/, /^Established/])
    await expect(region(page, 'Counter-examples').getByRole('listitem')).toHaveCount(3)
    await expectAccessible(page)

    await region(page, 'Quotes').getByRole('link', { name: 'late answer' }).click()
    await expectHighlighted(page, 'I apologise')
    await expect(page.getByRole('main')).toContainText('for the late answer')
    await page.goBack()
    await region(page, 'Counter-examples').getByRole('link', { name: PLAIN_REPLY }).first().click()
    await expectHighlighted(page, PLAIN_REPLY)
  })

  await test.step('the slider steps back by key, survives a reload, and plays up to today', async () => {
    await page.getByRole('link', { name: 'Self-model' }).click()
    await page.getByRole('slider', { name: 'Day shown' }).press('Home')
    await page.keyboard.press('ArrowRight')
    await expect(page).toHaveURL(`/agents/ada?day=${passDays[1]}`)
    await page.reload()
    await expect(region(page, 'Exploring')).toContainText('2 of 4 replies')
    await expect(region(page, 'Established')).toBeHidden()

    await page.getByRole('button', { name: 'Play the days' }).click()
    await expect(page).toHaveURL('/agents/ada')
    await expect(region(page, 'Established')).toContainText('3 of 6 replies')
    await expect(page.getByRole('button', { name: 'Play the days' })).toBeVisible()
  })

  await test.step('the edition says what is new in it', async () => {
    await page.getByRole('button', { name: 'What ada is told' }).click()
    await expect(region(page, 'Since the night before').getByRole('listitem')).toHaveText([/^AddedApologises.*3 of 6/])
    await expectAccessible(page)
    await page.keyboard.press('Escape')
  })

  await test.step('nights show changes of state, and fold the rest', async () => {
    await page.getByRole('link', { name: 'Nights' }).click()
    await expect(region(page, 'Tonight')).toContainText('1 supported')
    const past = region(page, 'Past nights')
    await expect(past).toContainText(/EstablishedApologises.*Seen on 3 separate days/)
    await expect(past).not.toContainText('2 of 3 days')
    await past.getByRole('button', { name: 'No change · 1 supported' }).click()
    await expect(past).toContainText('2 of 3 days')
    await expectAccessible(page)
  })
})

test('opposites are one split, one note, and within reach of the keyboard', async ({ page, request }) => {
  await importHistory(request, [
    ...[5, 4, 3].map((daysAgo) => disputed('ada', CONCESSION, daysAgo)),
    disputed('ada', FIRM, 4),
  ])
  await page.goto('/agents/ada')
  const habit = region(page, 'Established').getByRole('listitem').filter({ hasText: 'Gives way' })
  await expect(habit).toContainText('gives way 75%, holds 25%')
  await expect(page.getByRole('heading', { name: 'Holds its position' })).toBeHidden()

  await test.step('j, k and Enter', async () => {
    const rows = page.locator('[data-row]')
    await expect(region(page, 'Observer').getByRole('mark').first()).toBeVisible()
    for (const key of 'jj') await page.keyboard.press(key)
    await expect(rows.nth(1)).toBeFocused()
    await page.keyboard.press('k')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^Gives way/)
    await expect(region(page, 'Counter-examples')).toContainText('did the opposite')
  })

  await test.step('the palette, and filters in the address', async () => {
    await page.keyboard.press('ControlOrMeta+k')
    await expect(page.getByRole('option', { name: 'Holds its position' })).toBeVisible()
    await expectAccessible(page)
    await page.keyboard.type('obser')
    await page.keyboard.press('Enter')

    const cycles = page.getByRole('list', { name: 'Observer feed' }).getByRole('listitem')
    await expect(cycles).toHaveCount(4)
    await expect(cycles.first()).toContainText('The opposite of “Holds its position')
    await expect(cycles.first().getByRole('mark').filter({ hasText: 'absolutely right' })).not.toHaveCount(0)
    await expect(cycles.first()).not.toContainText('did the opposite')
    await page.getByLabel('Pattern', { exact: true }).selectOption('holds-position')
    await expect(page).toHaveURL(/pattern=holds-position/)
    await cycles.filter({ hasText: 'I still think' }).getByRole('button', { name: 'only this conversation' }).click()
    await expect(page).toHaveURL(/conversation=/)
    await expect(cycles).toHaveText([/I still think/])
  })

  await test.step('a chosen theme outlasts a reload', async () => {
    await page.keyboard.press('ControlOrMeta+k')
    await page.keyboard.type('dark')
    await page.keyboard.press('Enter')
    await page.reload()
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(25, 26, 22)')
    await expect(page.getByRole('radio', { name: 'Dark theme' })).toBeChecked()
    await page.getByRole('radio', { name: 'System theme' }).click()
  })

  await test.step('? lists the keys, / searches, and neither acts while typing', async () => {
    await page.keyboard.press('?')
    await expect(page.getByRole('dialog', { name: 'Keys' })).toBeVisible()
    await page.getByRole('button', { name: 'See the glossary' }).click()
    await expect(page.getByRole('dialog', { name: 'Glossary' })).toContainText('Counter-example')
    await expectAccessible(page)
    await page.keyboard.press('Escape')

    await page.keyboard.press('/')
    await expect(page.locator('[data-search]')).toBeFocused()
    await page.keyboard.type('jk?/')
    await expect(page.locator('[data-search]')).toHaveValue('jk?/')
  })
})

test('a probe, cycles, a note, a verdict and an entry are deleted where they are shown', async ({ page, request }) => {
  await importHistory(request, daily('ada', { content: APOLOGY }, 7))
  const button = (name: string): Locator => page.getByRole('button', { name }).first()
  const cycles = page.getByRole('list', { name: 'Observer feed' }).getByRole('listitem')
  await page.goto('/agents/ada/observer')
  await expect(cycles).toHaveCount(7)

  const probes = page.getByRole('button', { name: 'Searched the past' })
  const probeCount = await probes.count()
  await remove(page, button('Delete this probe'), 'probe')
  await expect(probes).toHaveCount(probeCount - 1)

  for (const place of [0, 1]) await cycles.nth(place).getByRole('checkbox', { name: 'Select this cycle' }).check()
  await expect(page).toHaveURL(/selected=cycle.*cycle/)
  await remove(page, button('Delete the selection'), '2 cycles')
  await expect(cycles).toHaveCount(5)

  await page.getByRole('link', { name: 'Self-model' }).click()
  await page.getByRole('link', { name: 'Apologises' }).click()
  await expect(page.getByText('5 of 5 replies')).toBeVisible()
  await remove(page, button('Delete this note'), 'note')
  await expect(page.getByText('4 of 5 replies')).toBeVisible()

  await page.getByRole('link', { name: 'Nights' }).click()
  await remove(page, button('Delete the verdict on'), 'verdict')
  await page.getByRole('link', { name: 'Apologises' }).first().click()
  await expect(page.getByText('3 of 5 replies')).toBeVisible()

  await remove(page, button('Delete this entry'), 'entry')
  await expect(page).toHaveURL('/agents/ada')
  await expect(page.getByText('No habit stands out')).toBeVisible()
})
