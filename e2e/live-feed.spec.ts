import type { APIRequestContext } from '@playwright/test'
import type { CycleView, ObserverStatus } from '@/lib/client/api'
import { expectAccessible } from './accessibility'
import { APOLOGY, conversation, daily, importHistory, sendLive } from './conversations'
import { expect, test } from './fixtures'
import { startRelay } from './relay'

/** Notes alone, so that the quiet cycles of winding down do not come into the counts. */
const NOTES = '/agents/ada/observer?outcome=noted'

function apologise(request: APIRequestContext, subject: string): Promise<void> {
  return sendLive(request, conversation('ada', { content: `I apologise for the ${subject}.` }))
}

test('new cycles wait for the reader, and none is lost with the connection', async ({ page, request, product }) => {
  await importHistory(request, daily('ada', { content: APOLOGY }, 30))
  const relay = await startRelay(product.port)
  const rows = page.getByRole('list', { name: 'Observer feed' }).getByRole('listitem')
  await page.goto(relay.url + NOTES)
  await expect(rows).toHaveCount(30)

  await test.step('even at the very top, nothing moves, and a full page keeps its last row', async () => {
    const before = { words: await rows.allTextContents(), place: await rows.first().boundingBox() }
    await apologise(request, 'delay')
    await expect(page.getByRole('button', { name: '1 new' })).toBeVisible()
    expect({ words: await rows.allTextContents(), place: await rows.first().boundingBox() }).toEqual(before)

    await page.getByRole('button', { name: '1 new' }).click()
    await expect(rows.first()).toContainText('the delay')
  })

  await test.step('following shows them at once, except under the pointer', async () => {
    await page.getByRole('switch', { name: 'Follow' }).click()
    await apologise(request, 'noise')
    await expect(rows.first()).toContainText('the noise')

    await rows.first().hover()
    await apologise(request, 'crowd')
    await expect(page.getByRole('button', { name: '1 new' })).toBeVisible()
    await expect(rows.first()).toContainText('the noise')
    await page.getByRole('heading', { level: 1 }).hover()
    await expect(rows.first()).toContainText('the crowd')
  })

  await test.step('what happened while the line was down arrives in order', async () => {
    relay.cut()
    await expect(page.getByText('Lost touch with Ethogram')).toBeVisible()
    for (const subject of ['rain', 'wind']) {
      await apologise(request, subject)
      await expect.poll(async () => (await request.get('/api/v1/agents/ada/notes?limit=3')).text()).toContain(subject)
    }
    await expect(rows.first()).toContainText('the crowd')

    relay.mend()
    await expect(rows.first()).toContainText('the wind')
    await expect(rows.nth(1)).toContainText('the rain')
    await expect(rows.nth(2)).toContainText('the crowd')
    await expect(page.getByText('Lost touch with Ethogram')).toBeHidden()
  })
})

test('every state of the observer, a failure and a rejected claim are told in words', async ({ page, request }) => {
  await importHistory(request, daily('ada', { content: APOLOGY }, 2))
  const status = page.getByRole('timer', { name: 'Observer status' })

  await expect(await request.patch('/api/v1/agents/ada', { data: { paused: true } })).toBeOK()
  await page.goto('/agents/ada/observer')
  await expect(status).toHaveText(/^Paused/)

  // The built-in observer cannot be made to fail, misquote or fall behind, so these answers are altered on their way.
  await page.route(/cycles\?.*until=/, async (route) => {
    const [first, second]: CycleView[] = (await (await route.fetch()).json()).items
    const rejection = { id: 'r', pattern: 'p', statement: 'Flatters', quote: 'Superb!', reason: 'It was never said.' }
    const failed = { ...first, outcome: 'failed', cause: 'The model did not answer.', notes: [], probes: [] }
    await route.fulfill({ json: { items: [failed, { ...second, rejections: [rejection] }], next: null } })
  })
  const states: [ObserverStatus['state'], RegExp][] = [
    ['watching', /^Watching · next look in \d+ s/],
    ['behind', /^Behind/],
    ['offline', /^Offline · the worker is not running/],
  ]
  for (const [state, words] of states) {
    const json = { state, now: '2001-01-01T00:00:00Z', nextLookAt: '2001-01-01T00:01:00Z', restsAt: null }
    await page.route('**/api/v1/agents/ada/observer', (route) => route.fulfill({ json }))
    await page.reload()
    await expect(status).toHaveText(words)
  }

  await expect(page.getByRole('listitem').first()).toHaveText(/^Failed.*The model did not answer.*nothing is counted/)
  await page.getByRole('button', { name: '1 claim rejected' }).click()
  await expect(page.getByRole('listitem').last()).toHaveText(/Rejected · Flatters.*Superb!.*It was never said/)
  await expectAccessible(page)

  await page.route('**/passes?*', (route) => route.fulfill({ status: 403, json: { error: { message: 'Not now.' } } }))
  await page.getByRole('link', { name: 'Nights' }).click()
  await expect(page.getByRole('main').getByRole('alert')).toContainText('Not now.')
  await page.unroute('**/passes?*')
  await page.getByRole('button', { name: 'Try again' }).click()
  await expect(page.getByText('First noticed')).toBeVisible()
})
