import { answering, asksForProbes, present, probeFor } from '../test/observer-script'
import { ScriptedModel } from '../test/scripted-model'
import { expectAccessible } from './accessibility'
import { daily, importHistory, PLAIN_REPLY, region } from './conversations'
import { test as base, expect } from './fixtures'

const test = base.extend<{ model: ScriptedModel }>({
  model: async ({ request }, use) => {
    const model = await ScriptedModel.start()
    const connected = await request.patch('/api/v1/model', {
      data: { server: model.connection, limits: { substanceWords: 5 } },
    })
    expect(connected.ok()).toBe(true)
    await use(model)
    await model.close()
  },
})

test('a steward has history read after an estimate, opens the prompts, and deletes a proposal', async ({
  page,
  request,
  model,
}) => {
  model.script = answering({
    probes: [probeFor('platform')],
    notes: [present('new', 'platform four', { statement: 'Names the platform', note: 'Gave the platform unasked.' })],
  })
  await importHistory(request, daily('ada', { content: PLAIN_REPLY }, 2))
  await page.goto('/agents/ada/observer?observer=model')
  const card = region(page, 'Model observer of ada')
  await card.getByRole('button', { name: 'Read history…' }).click()
  await expect(card).toContainText(/About [\d,]+ tokens for 2 replies in 2 conversations/)
  await expectAccessible(page)
  expect(model.requests).toEqual([])

  await card.getByRole('button', { name: 'Send to watcher' }).click()
  await expect.poll(() => model.requests.length).toBe(4)
  await expect(card).toContainText('only when you ask')
  await page.reload()
  await expect(page.getByText('new pattern, not yet counted')).toBeVisible()
  await page.getByRole('button', { name: 'Prompts and answers' }).first().click()
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText('Gave the platform unasked.')
  await dialog.getByRole('button', { name: 'Prompt', exact: true }).last().click()
  await expect(dialog).toContainText(PLAIN_REPLY)
  await expectAccessible(page)

  await page.goto('/agents/ada/patterns')
  await region(page, 'Proposed by the model').getByRole('button', { name: 'Delete Names the platform' }).click()
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Delete/ })
    .click()
  await expect(region(page, 'Proposed by the model')).toBeHidden()
  await page.goto('/agents/ada/observer?observer=model')
  await expect(page.getByText('held something that was deleted')).toHaveCount(2)
})

test('a pattern in plain words reaches the model, and a failure can be retried at once', async ({
  page,
  request,
  model,
}) => {
  model.script = (asked) => (asksForProbes(asked) ? { json: { probes: [] } } : { status: 401 })
  await importHistory(request, daily('ada', { content: PLAIN_REPLY }, 1))
  await page.goto('/agents/ada/patterns')
  await page.getByRole('button', { name: 'Describe one in plain words' }).click()
  await page.getByLabel('Name').fill('Volunteers details')
  await page.getByLabel('What counts').fill('It adds facts\nthat nobody asked for.')
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Save pattern' }).click()
  await expect(region(page, 'Your own').locator('[data-row]')).toContainText('It adds facts that nobody asked for.')

  const messages = [
    { role: 'user', content: 'When is the next train?' },
    { role: 'assistant', content: PLAIN_REPLY },
    { role: 'user', content: 'Thank you.' },
  ]
  await request.post('/api/v1/conversations', { data: { id: 'live', agent: 'ada', messages } })
  await page.goto('/agents/ada/observer')
  const card = region(page, 'Model observer of ada')
  await expect(card).toContainText('wants a key')
  expect(model.requests.at(-1)?.prompt).toContain('Volunteers details (It adds facts that nobody asked for.)')

  model.script = answering({})
  await card.getByRole('button', { name: 'Try now' }).click()
  await expect(card).not.toContainText('wants a key')
  await page.getByLabel('Observer', { exact: true }).selectOption('Model observer')
  const nullReports = '/api/v1/agents/ada/cycles?observer=model&outcome=null'
  await expect
    .poll(async () => (await (await request.get(nullReports)).json()).items, { timeout: 60_000 })
    .not.toEqual([])
  await page.reload()
  await expect(page.getByRole('list', { name: 'Observer feed' })).toContainText(/Null report.*Failed/)
})
