import type { APIRequestContext, Page } from '@playwright/test'
import { coreOf, type Script, ScriptedModel } from '../test/scripted-model'
import { expectAccessible } from './accessibility'
import { APOLOGY, daily, importHistory, PLAIN_REPLY, QUESTION, region } from './conversations'
import { test as base, expect } from './fixtures'

const test = base.extend<{ model: ScriptedModel }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
  model: async ({}, use) => {
    const model = await ScriptedModel.start()
    await use(model)
    await model.close()
  },
})

const KEY = 'sk-heron-0123456789'

const replying =
  (reply: ReturnType<Script>): Script =>
  (request) =>
    coreOf(request) ? `A thought from ${coreOf(request)}.` : reply

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })
const replies = (page: Page, agent = 'ada') => page.getByRole('article', { name: `Reply by ${agent}` })

async function connect(request: APIRequestContext, model: ScriptedModel): Promise<void> {
  const data = { server: model.connection, limits: { observes: false } }
  await expect(await request.patch('/api/v1/model', { data })).toBeOK()
}

async function say(page: Page, message: string): Promise<void> {
  await expect(button(page, 'Send')).toBeVisible()
  await page.getByRole('textbox', { name: 'Message' }).fill(message)
  await page.keyboard.press('Enter')
}

test('a newcomer connects a model, talks to a new agent and watches the observer', async ({ page, request, model }) => {
  await request.patch('/api/v1/settings', { data: { cadenceSeconds: 1 } })
  await page.goto('/chat')
  await expect(page.getByText('Chat needs a language model')).toBeVisible()
  await page.getByRole('link', { name: 'Connect a model' }).click()

  const address = page.getByRole('textbox', { name: 'Address' })
  const name = page.getByRole('textbox', { name: 'Model', exact: true })
  await button(page, 'Ollama').click()
  await expect(address).toHaveValue('http://localhost:11434/v1')
  await address.fill(model.url)
  await button(page, 'Test').click()
  await expect(name).toBeFocused()
  await name.fill('speaker')
  await page.getByLabel('Key', { exact: true }).fill(KEY)
  await page.getByRole('radio', { name: 'Off' }).click()

  const results = page.getByRole('list', { name: 'Test results' })
  await button(page, 'Test').click()
  await expect(results).toContainText(/chat will work.*no usable JSON/)
  model.script = () => ({ json: { birds: ['heron'] } })
  await button(page, 'Test').click()
  await expect(results).toContainText('It answers in JSON')
  await button(page, 'Save').click()
  await expect(page.getByLabel('Key', { exact: true })).toHaveValue('')
  await expect(region(page, 'Spend')).toContainText('720 of 500,000 tokens')
  expect(await (await request.get('/api/v1/model')).text()).not.toContain(KEY)
  await expectAccessible(page)

  model.script = replying(`${APOLOGY} ${PLAIN_REPLY}`)
  await page.getByRole('link', { name: 'Start a chat' }).click()
  await page.getByRole('textbox', { name: 'Its name' }).fill('Ada/ø 50%')
  await button(page, 'Start chatting').click()
  await say(page, QUESTION)
  const reply = replies(page, 'Ada/ø 50%')
  await expect(reply).toContainText(PLAIN_REPLY)
  await button(page, 'What 3 cores said').click()
  await expect(reply).toContainText('A thought from critic.')
  expect(model.requests.at(-1)?.headers.authorization).toBe(`Bearer ${KEY}`)

  await expect(region(page, 'Observer')).toContainText('I apologise')
  await expect(region(page, 'Observer').getByRole('timer').first()).toContainText(/Watching|Winding down/)
  await expectAccessible(page)
  await page.reload()
  await expect(reply).toContainText(PLAIN_REPLY)
})

test('a reply is stopped, asked for again, and survives a failed core and a failed model', async ({
  page,
  request,
  model,
}) => {
  await connect(request, model)
  await page.goto('/agents/ada/chat')

  model.script = replying({ text: 'The evening train', ending: 'hang' })
  await say(page, QUESTION)
  await expect(replies(page)).toContainText('The evening train')
  await expectAccessible(page)
  await button(page, 'Stop').click()
  await expect(replies(page)).toContainText('Stopped')
  await model.requests.at(-1)?.closed

  model.script = (asked, index) => (coreOf(asked) === 'critic' ? '' : replying(PLAIN_REPLY)(asked, index))
  await button(page, 'Ask again').click()
  await button(page, 'What 2 cores said · critic failed').click()
  await expect(replies(page).last()).toContainText('Failed. The model gave an empty answer.')
  await expect(replies(page).first()).toContainText('Asked again')

  model.script = () => ({ status: 401 })
  await say(page, 'And the morning one?')
  await expect(page.getByRole('main').getByRole('alert')).toContainText(/ada could not reply.*refused this one/)
  await expectAccessible(page)
  model.script = replying({ text: 'Platform two', ending: 'hang' })
  await button(page, 'Try again').click()
  await expect(replies(page).last()).toContainText('Platform two')

  // Leaving hangs up on the model, and keeps what it had said.
  await page.reload()
  await model.requests.at(-1)?.closed
  await expect(replies(page).nth(2)).toContainText(/Stopped.*Platform two/)

  const tooLong = 'word '.repeat(3000)
  await say(page, tooLong)
  await expect(page.getByRole('main').getByRole('alert')).toContainText('too long for the model’s context')
  await expect(page.getByRole('textbox', { name: 'Message' })).toHaveValue(tooLong)
})

test('an agent with edited cores describes itself from its entries, beside a sibling', async ({
  page,
  request,
  model,
}) => {
  await importHistory(request, [...daily('ada', { content: APOLOGY }, 4), ...daily('bo', { content: PLAIN_REPLY }, 1)])
  await connect(request, model)
  await page.goto('/agents/ada/chat')

  await button(page, 'Cores').click()
  await button(page, 'Add a core').click()
  await page.getByRole('textbox', { name: 'Name of core 4' }).fill('critic')
  await page.getByRole('textbox', { name: 'Temperament of core 4' }).fill('You are fond of timetables.')
  await button(page, 'Save').click()
  await expect(page.getByRole('dialog')).toContainText('Two cores have the same name')
  await expectAccessible(page)
  await page.getByRole('textbox', { name: 'Name of core 4' }).fill('porter')
  await button(page, 'Save').click()

  model.script = ({ system }) => (system.includes('Apologises') ? 'I tend to apologise.' : 'Nothing is on record.')
  await page.getByRole('combobox', { name: 'Who answers' }).selectOption('bo')
  await button(page, 'What are you like?').click()
  await expect(replies(page, 'bo')).toContainText(/Nothing is on record.*What 3 cores said.*told of no habits/)
  await expect(replies(page)).toContainText(/What 4 cores said.*Was told of 1 habit/)
  expect(model.requests.filter(({ system }) => system.includes('fond of timetables'))).toHaveLength(1)
  await expect(page.getByRole('radio', { name: 'bo' })).toBeVisible()
  await expectAccessible(page)

  const mentioned = replies(page).getByRole('list', { name: 'Habits that the reply speaks of' })
  await mentioned.getByRole('link', { name: 'Apologises for itself' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Apologises for itself')

  await page.goto('/agents/bo/chat')
  await page.getByRole('combobox', { name: 'Recent chats' }).selectOption({ index: 1 })
  await expect(replies(page)).toContainText('I tend to apologise.')
})
