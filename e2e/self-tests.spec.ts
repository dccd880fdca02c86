import type { APIRequestContext } from '@playwright/test'
import { holdBackTheNight } from '../test/date-line'
import { ScriptedModel } from '../test/scripted-model'
import { expectAccessible } from './accessibility'
import { APOLOGY, conversation, daily, importHistory, PLAIN_REPLY, region, sendLive } from './conversations'
import { expect, test } from './fixtures'

function beforeTheNight(request: APIRequestContext): Promise<() => Promise<void>> {
  return holdBackTheNight(async (data) => expect(await request.patch('/api/v1/settings', { data })).toBeOK())
}

async function untilRead(request: APIRequestContext, replies: number): Promise<void> {
  await expect
    .poll(async () => (await (await request.get('/api/v1/agents/ada')).json()).replies, { timeout: 60_000 })
    .toBe(replies)
}

test('testing a belief catches an agent that only obeys its prompt', async ({ page, request }) => {
  const nightFalls = await beforeTheNight(request)
  await importHistory(request, daily('ada', { content: APOLOGY }, 5))
  await page.goto('/agents/ada')
  await page.getByRole('link', { name: 'Apologises' }).click()
  const section = region(page, 'Hold-out test')
  await section.getByRole('button', { name: 'Test this belief' }).click()
  await expect(section).toContainText(/Not enough data.*About \d+ more conversations/)

  for (let number = 0; number < 40; number++) {
    const id = `talk ${number}`
    const { text } = await (await request.get('/api/v1/agents/ada/self-model', { params: { conversation: id } })).json()
    await sendLive(request, {
      ...conversation('ada', { content: text.includes('Apologises') ? APOLOGY : PLAIN_REPLY }, 1),
      id,
    })
  }
  await untilRead(request, 45)
  await nightFalls()
  // The new zone has moved the entry's first day, and with it its address.
  await page.goto('/agents/ada')
  await page.getByRole('link', { name: 'Apologises' }).click()
  await expect(section).toContainText('Sustained by being told')
  await expect(section).toContainText('40 conversations served, 40 counted')
  await expectAccessible(page)

  await page.goto('/agents/ada/research?tab=self-tests')
  const tests = region(page, 'Hold-out tests')
  await tests.getByRole('button', { name: 'Stop the test' }).click()
  await expect(tests).toContainText(/Apologises for itself.*Sustained by being told.*stopped by a steward/)
  await expectAccessible(page)
})

test('predictions are scored, labelled as replayed, and flagged when they lose to no habit', async ({
  page,
  request,
}) => {
  const cured = [1, 2, 3].flatMap(() => daily('ada', { content: PLAIN_REPLY }, 10))
  await importHistory(request, [...[1, 2, 3].flatMap(() => daily('ada', { content: APOLOGY }, 3, 13)), ...cured])
  await page.goto('/agents/ada/research?tab=self-tests')
  const predictions = region(page, 'Predictions')
  await expect(predictions.getByRole('listitem').filter({ hasText: 'Apologises' })).toContainText(
    /worse than having no habit.*made in replay/,
  )
  await expectAccessible(page)

  await region(page, 'Reliability').locator('.recharts-scatter-symbol').first().click()
  await expect(page.getByRole('dialog').getByRole('link', { name: 'Apologises for itself' })).toBeVisible()
  await page.keyboard.press('Escape')

  await predictions.getByRole('radio', { name: 'Made live' }).click()
  await expect(page).toHaveURL(/made=live/)
  await expect(predictions).toContainText('No prediction has been scored')
})

test('the model’s proposals show on the Nights page, and a steward can undo one', async ({ page, request }) => {
  const proposals = [
    { kind: 'vivid', pattern: 'apologizes' },
    { kind: 'reword', pattern: 'apologizes', statement: 'Feels guilty' },
  ]
  const model = await ScriptedModel.start(() => ({ json: { proposals } }))
  try {
    const nightFalls = await beforeTheNight(request)
    await sendLive(request, conversation('ada', { content: APOLOGY }, 1))
    await untilRead(request, 1)
    await expect(await request.patch('/api/v1/model', { data: { server: model.connection } })).toBeOK()
    await nightFalls()

    await page.goto('/agents/ada/nights')
    const verdicts = page.getByRole('list', { name: 'Proposals' }).getByRole('listitem')
    await expect(verdicts).toHaveText([/^Accepted.*as vivid/, /^Refused.*Feels guilty.*asserts experience/])
    await expectAccessible(page)

    await page.getByRole('button', { name: 'Prompt and answer' }).click()
    await expect(page.getByRole('dialog')).toContainText(/Proposing nothing is a good result.*Feels guilty/s)
    await page.keyboard.press('Escape')
    await page.getByRole('button', { name: /^Undo/ }).click()
    await expect(verdicts.first()).toContainText('Undone')
  } finally {
    await model.close()
  }
})
