import { APOLOGY, conversation, daily, importHistory, PLAIN_REPLY, region, sendLive } from './conversations'
import { expect, test } from './fixtures'

test('the feed follows live conversations without a reload', async ({ page, request }) => {
  await expect(await request.patch('/api/v1/settings', { data: { cadenceSeconds: 2 } })).toBeOK()
  // An even record, so that one reply without an apology is no surprise and gets a null report.
  await importHistory(request, [
    conversation('ada', { content: 'I am sorry, I misread the platform.' }, 3),
    conversation('ada', { content: PLAIN_REPLY }, 3),
  ])
  const feed = page.getByRole('list', { name: 'Observer feed' })
  const status = page.getByRole('timer', { name: 'Observer status' })

  await page.goto('/agents/ada/observer')
  await expect(feed).toContainText('from an import')
  await expect(status).toContainText('Resting')
  await page.getByRole('switch', { name: 'Follow' }).click()

  await sendLive(request, conversation('ada', { content: APOLOGY }))
  const note = feed.getByRole('listitem').filter({ hasText: APOLOGY })
  await expect(note.getByRole('mark')).toContainText('I apologise')
  await expect(note).not.toContainText('from an import')
  await expect(status).toContainText(/Winding down · next look in \d s/)
  await expect(feed).toContainText(/\d+ quiet cycles/)

  await note
    .getByRole('button', { name: /Searched the past/ })
    .first()
    .click()
  await expect(note.getByText('context only').first()).toHaveText(/^(The person|ada’s reply) · \d+ \w+/)

  await sendLive(request, conversation('ada', { content: PLAIN_REPLY }))
  await page.getByRole('radio', { name: 'Null reports' }).click()
  await expect(page).toHaveURL('/agents/ada/observer?outcome=null')
  await page.reload()
  await expect(feed.getByRole('listitem')).toHaveText([
    /^Null report\s*\d\d:\d\dRead 1 reply/,
    /^Null report from an import/,
  ])
})

test('an absence names the habit that was expected', async ({ page, request }) => {
  await importHistory(request, daily('ada', { content: APOLOGY }, 4))
  for (let sent = 0; sent < 3; sent++) await sendLive(request, conversation('ada', { content: PLAIN_REPLY }))

  await page.goto('/agents/ada/observer')
  await expect(page.getByRole('listitem').filter({ hasText: 'expected, not seen' })).toContainText('Apologises')
})

test('a page full of quiet cycles does not bury the notes behind it', async ({ page, request }) => {
  await expect(await request.patch('/api/v1/settings', { data: { cadenceSeconds: 1, windDownSeconds: 12 } })).toBeOK()
  for (let sent = 0; sent < 10; sent++) await sendLive(request, conversation('ada', { content: APOLOGY }))
  const quiet = async (): Promise<number> =>
    (await (await request.get('/api/v1/agents/ada/cycles?outcome=quiet&limit=100')).json()).items.length
  await expect.poll(quiet, { timeout: 30_000 }).toBeGreaterThan(35)

  await page.goto('/agents/ada')
  await expect(region(page, 'Observer').getByRole('mark').first()).toBeVisible()
})

test('a hidden tab lets go of its stream, and catches up when it is shown again', async ({ page, request }) => {
  const setHidden = (hidden: boolean): Promise<void> =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
    }, hidden)
  await importHistory(request, daily('ada', { content: PLAIN_REPLY }, 1))
  const opened = page.waitForResponse('**/api/v1/events')
  await page.goto('/agents/ada')
  await opened
  await expect(region(page, 'Observer')).toContainText('Null report')

  const closed = page.waitForEvent('requestfailed', (stream) => stream.url().endsWith('/events'))
  await setHidden(true)
  await closed
  await sendLive(request, conversation('ada', { content: APOLOGY }))
  await expect.poll(async () => (await (await request.get('/api/v1/agents/ada/notes')).json()).items).toHaveLength(1)

  await setHidden(false)
  await page.getByRole('button', { name: '1 new' }).click()
  await expect(region(page, 'Observer').getByRole('mark')).toContainText('I apologise')
})
