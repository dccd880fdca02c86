import { setTimeout as sleep } from 'node:timers/promises'
import { PASSWORD, setupCodeOf, User, Visitor } from '../test/accounts'
import { expectAccessible } from './accessibility'
import { conversation, PLAIN_REPLY } from './conversations'
import { expect, test } from './fixtures'

test.use({ flags: ['--accounts'] })
test.slow()

const OLIVE = { name: 'Olive Owner', email: 'olive@example.org', password: PASSWORD }

const button = (within, name) => within.getByRole('button', { name, exact: true })
const menu = (page) => page.getByRole('button', { name: /^Account menu/ })
const row = (page, text) => page.getByRole('main').getByRole('listitem').filter({ hasText: text })
const talk = (agent) => conversation(agent, { content: PLAIN_REPLY })

async function fill(within, fields) {
  for (const [label, value] of Object.entries(fields)) await within.getByLabel(label, { exact: true }).fill(value)
}

async function choose(page, name, role = 'menuitem') {
  await menu(page).click()
  await page.getByRole(role, { name }).click()
}

/** Opens a dialog, and gives it back. */
async function ask(page, name) {
  await button(page, name).click()
  return page.getByRole('dialog')
}

async function signIn(page, email, password = PASSWORD) {
  await fill(page, { 'Email address': email, Password: password })
  await button(page, 'Sign in').click()
}

async function makeOwner(product) {
  const owner = new User(product.url, OLIVE.email)
  await owner.call('POST', '/auth/setup', { ...OLIVE, code: setupCodeOf(product) })
  await owner.call('POST', '/conversations', talk('ada'))
  return owner
}

test('the first owner sets up, connects an agent with a token, revokes it, and changes their password', async ({
  page,
  product,
}) => {
  await page.goto('/sign-in')
  await expect(page).toHaveURL('/setup')
  await fill(page, { 'Setup code': 'abcd', 'Your name': OLIVE.name, 'Email address': OLIVE.email, Password: 'short' })
  await button(page, 'Make my account').click()
  await expect(page.getByLabel('Password')).toHaveAccessibleDescription('Use at least 10 characters')
  await fill(page, { Password: PASSWORD })
  await button(page, 'Make my account').click()
  await expect(page.getByRole('main').getByRole('alert')).toContainText('That is not the setup code')
  await expectAccessible(page)
  await fill(page, { 'Setup code': setupCodeOf(product) })
  await button(page, 'Make my account').click()
  await expect(menu(page)).toContainText('Default Olive Owner · steward')
  await expect(page.getByRole('heading', { name: 'What does your assistant keep doing?' })).toBeVisible()
  await expectAccessible(page)

  await page.goto('/connect?way=mcp&agent=ada')
  await button(page, 'Make a token for ada').click()
  const shown = await page.getByRole('figure').filter({ hasText: 'not shown again' }).locator('pre').innerText()
  const token = shown.replace('export ETHOGRAM_TOKEN=', '')
  const settings = page.getByRole('figure').last()
  await expect(settings).toContainText(`Bearer ${token}`)
  await expectAccessible(page)
  await fill(page, { 'Agent’s name': 'bo' })
  await expect(settings).toContainText('Bearer YOUR_TOKEN')
  const agent = new Visitor(product.url, { authorization: `Bearer ${token}` })
  await agent.call('POST', '/conversations', talk('ada'))

  await choose(page, 'API tokens')
  await expect(row(page, 'records as ada')).toContainText('last used')
  const dialog = await ask(page, 'New token')
  await fill(dialog, { 'What it is for': '<b>Graphs</b>' })
  await dialog.getByRole('radio', { name: /^Researcher/ }).check()
  await expectAccessible(page)
  await button(dialog, 'Make the token').click()
  const second = await dialog.locator('pre').innerText()
  expect(await new Visitor(product.url, { authorization: `Bearer ${second}` }).me()).toMatchObject({
    role: 'researcher',
  })
  await expectAccessible(page)
  await button(dialog, 'Done').click()
  await expect(row(page, '<b>Graphs</b>')).toContainText(`Ends in ${second.slice(-4)}`)
  await expectAccessible(page)
  await ask(page, 'New token')
  await expect(dialog.getByLabel('What it is for')).toBeEmpty()
  await expect(page.locator('body')).not.toContainText(second)
  await button(dialog, 'Cancel').click()
  await button(await ask(page, 'Revoke ada'), 'Revoke').click()
  await expect(dialog).toBeHidden()
  await expect(row(page, 'records as ada')).toBeHidden()
  await expect(agent.me()).rejects.toThrow('401')

  await choose(page, 'Account and workspaces')
  await fill(page, { 'Current password': 'not this one', 'New password': 'another long password' })
  await button(page, 'Change password').click()
  await expect(page.getByRole('main').getByRole('alert')).toContainText('The current password is wrong')
  await fill(page, { 'Current password': PASSWORD })
  await button(page, 'Change password').click()
  await expect(page.getByText('Changed. Other browsers are signed out.')).toBeVisible()
  await choose(page, 'Sign out')
  await expect(page).toHaveURL('/sign-in')

  await page.goto('/settings?tab=agents')
  await signIn(page, OLIVE.email)
  await expect(page.getByRole('main').getByRole('alert')).toContainText('The email address or the password is wrong')
  await expectAccessible(page)
  await signIn(page, OLIVE.email, 'another long password')
  await expect(page).toHaveURL('/settings?tab=agents')
  await expect(row(page, 'ada')).toBeVisible()
})

test('a guest joins by a link, and their open page follows a change of role and their removal', async ({
  page,
  browser,
  product,
}) => {
  const owner = await makeOwner(product)
  await page.goto('/members')
  await signIn(page, OLIVE.email)
  async function invite(label) {
    const dialog = await ask(page, 'Invite someone')
    await fill(dialog, { 'For whom': label })
    await button(dialog, 'Make the link').click()
    const link = await dialog.locator('pre').innerText()
    await button(dialog, 'Done').click()
    return link
  }
  const [withdrawn, link] = [await invite('Nobody'), await invite('Wim')]
  await button(await ask(page, 'Withdraw the invitation for Nobody'), 'Withdraw').click()
  await expect(page.getByRole('region', { name: 'Invitations' }).getByRole('listitem')).toHaveText([/For Wim/])

  const guest = await (await browser.newContext({ baseURL: product.url })).newPage()
  await guest.goto(withdrawn)
  await expect(guest.getByRole('heading', { name: 'This link does not work' })).toBeVisible()
  await guest.goto(link)
  await expect(guest.getByRole('main')).toContainText('Olive Owner invites you as a watcher')
  await expect(guest.getByRole('heading', { level: 1 })).toHaveText('You are invited')
  await expectAccessible(guest)
  await fill(guest, { 'Your name': 'Wim', 'Email address': 'wim@example.org', Password: PASSWORD })
  await button(guest, 'Make my account').click()
  await expect(guest).toHaveURL('/agents/ada')
  await guest.getByRole('link', { name: 'Settings' }).click()
  await expect(guest.getByRole('region', { name: 'Believing' })).toContainText('3 days')
  await expect(guest.getByRole('main').locator('input')).toHaveCount(0)
  await guest.getByRole('link', { name: 'Your data' }).click()
  await expect(guest.getByText('for ever', { exact: true })).toBeVisible()
  await guest.getByRole('link', { name: 'Conversations', exact: true }).click()
  await expect(guest.getByRole('main')).toContainText('evening train')

  await expect(row(page, 'wim@example.org')).toContainText('watcher')
  await expect(page.getByText('None is open.')).toBeVisible()
  await expectAccessible(page)
  const dialog = await ask(page, 'Leave')
  await button(dialog, 'Leave').click()
  await expect(dialog).toContainText('A workspace needs a steward')
  await button(dialog, 'Cancel').click()

  await ask(page, 'Change role of Wim')
  await dialog.getByRole('radio', { name: /^Researcher/ }).check()
  await button(dialog, 'Change role').click()
  await expect(guest.getByRole('heading', { name: 'Not part of your role' })).toBeVisible()
  await choose(guest, 'Members')
  await expect(guest.getByRole('main').getByRole('button')).toHaveText(['Leave'])

  await button(await ask(page, 'Remove Wim'), 'Remove').click()
  await expect(guest).toHaveURL('/account')
  await expect(guest.getByText('You belong to no workspace')).toBeVisible()
  await expectAccessible(guest)

  // The account outlives its membership, and can accept a link signed in or not.
  await guest.goto((await owner.call('POST', '/invitations', { role: 'steward' })).link)
  await button(guest, 'Join').click()
  await expect(menu(guest)).toContainText('Default Wim · steward')
  await choose(guest, 'Sign out')
  await expect(guest).toHaveURL('/sign-in')
  await guest.goto((await (await owner.addWorkspace('Lab')).call('POST', '/invitations', { role: 'watcher' })).link)
  await button(guest, 'I already have an account').click()
  await fill(guest, { 'Email address': 'wim@example.org', Password: PASSWORD })
  await button(guest, 'Sign in and join').click()
  await expect(menu(guest)).toContainText('Lab Wim · watcher')
  await guest.close()
})

test('workspaces are made, switched between, renamed and deleted, and other tabs follow', async ({
  page,
  context,
  product,
}) => {
  const owner = await makeOwner(product)
  await page.goto('/account')
  await signIn(page, OLIVE.email)
  const dialog = await ask(page, 'New workspace')
  await fill(dialog, { Name: 'Lab & <co>' })
  await button(dialog, 'Create').click()
  await expect(row(page, 'Lab & <co>')).toBeVisible()
  await menu(page).click()
  await expectAccessible(page)
  await page.keyboard.press('Escape')

  const following = await context.newPage()
  await following.goto('/agents/ada')
  await expect(menu(following)).toContainText('Default')
  // This tab hears of no change, as a hidden one does not.
  const behind = await context.newPage()
  await behind.route('**/api/v1/events', () => undefined)
  await behind.goto('/tokens')
  await expect(menu(behind)).toContainText('Default')

  await choose(page, 'Lab & <co>', 'menuitemradio')
  for (const tab of [page, following]) {
    await expect(menu(tab)).toContainText('Lab & <co>')
    await expect(tab.getByRole('heading', { name: 'What does your assistant keep doing?' })).toBeVisible()
  }
  await fill(await ask(behind, 'New token'), { 'What it is for': 'Meant for Default', 'Agent’s name': 'ada' })
  await button(behind, 'Make the token').click()
  await expect(behind.getByRole('dialog').locator('pre')).toContainText('eth_')
  expect((await owner.call('GET', '/tokens')).items).toMatchObject([{ name: 'Meant for Default' }])
  await button(behind, 'Done').click()
  await expect(menu(behind)).toContainText('Lab & <co>')

  await choose(page, 'Account and workspaces')
  await fill(await ask(page, 'Rename Lab & <co>'), { 'New name': 'Field & co' })
  await button(dialog, 'Rename').click()
  await expect(menu(following)).toContainText('Field & co')
  await fill(await ask(page, 'Delete Field & co'), { 'Type “Field & co” to confirm': 'Field' })
  await button(dialog, 'Delete').click()
  await expect(dialog).toContainText('Nothing was deleted')
  await dialog.getByRole('textbox').fill('Field & co')
  await button(dialog, 'Delete').click()
  for (const tab of [page, following]) await expect(tab).toHaveURL('/agents/ada')

  await choose(page, 'Sign out')
  await expect(following).toHaveURL('/sign-in?next=%2Fagents%2Fada')
})

test('the start page comes alive without an error when its script is slower than the session', async ({
  page,
  product,
}) => {
  await makeOwner(product)
  await page.goto('/sign-in')
  await signIn(page, OLIVE.email)
  await expect(page).toHaveURL('/agents/ada')

  const errors = []
  page.on('pageerror', ({ message }) => errors.push(message))
  await page.route('**/_next/static/chunks/*.js', async (route) => {
    const response = await route.fetch()
    if ((await response.text()).includes('No agents yet')) await sleep(2000)
    await route.fulfill({ response })
  })
  await page.goto('/')
  await expect(page).toHaveURL('/agents/ada')
  await page.unrouteAll({ behavior: 'ignoreErrors' })
  expect(errors).toEqual([])
})

test.describe('without accounts', () => {
  test.use({ flags: [] })

  test('nothing asks anyone to sign in', async ({ page }) => {
    await page.goto('/sign-in')
    await expect(page.getByRole('heading', { name: 'What does your assistant keep doing?' })).toBeVisible()
    await page.goto('/members')
    await expect(page.getByRole('heading', { name: 'This server has no accounts' })).toBeVisible()
    await expect(menu(page)).toBeHidden()
  })
})
