import type { APIRequestContext, Page } from '@playwright/test'
import type { ConversationListing, List, Transcript } from '../lib/client/api'
import { expectAccessible } from './accessibility'
import { APOLOGY, conversation, importHistory, PLAIN_REPLY, QUESTION } from './conversations'
import { expect, test } from './fixtures'

const ASKED = { role: 'user', content: QUESTION, created_at: '2026-01-05T10:00:00Z' }

function call(id: string, command: string): object {
  return { id, function: { name: 'shell', arguments: { command } } }
}

/** Imports one conversation of ada's, and answers with it as it was stored. */
async function store(request: APIRequestContext, messages: object[]): Promise<Transcript> {
  await importHistory(request, [{ agent: 'ada', messages: [ASKED, ...messages] }])
  const list: List<ConversationListing> = await (await request.get('/api/v1/agents/ada/conversations')).json()
  return (await request.get(`/api/v1/conversations/${list.items[0]?.id}`)).json()
}

function addressOf({ id, turns }: Transcript, words: string): string {
  const part = turns.flatMap(({ parts }) => parts).find(({ text }) => text.includes(words))
  const start = part?.text.indexOf(words) ?? 0
  return `/conversations/${id}?part=${part?.id}&start=${start}&end=${start + words.length}`
}

async function expectShown(page: Page, words: string): Promise<void> {
  await expect(page.locator('mark[data-target]')).toHaveText(words)
  await expect(page.locator('mark[data-target]')).toBeInViewport()
}

test('a search is kept in the address, and leads to the words that matched', async ({ page, request }) => {
  await importHistory(request, [
    conversation('ada', { content: `${PLAIN_REPLY} Bicycles travel in the last carriage.` }, 4),
    conversation('ada', { content: PLAIN_REPLY }, 3),
  ])
  await page.goto('/agents/ada/conversations')
  const rows = page.getByRole('list', { name: 'Conversations' }).getByRole('listitem')
  await expect(rows).toHaveCount(2)

  await page.getByRole('searchbox').fill('zeppelin')
  await expect(page.getByText('Nothing matches')).toBeVisible()
  await page.getByRole('searchbox').fill('bicycle')
  await expect(page).toHaveURL(/q=bicycle/)
  await page.reload()
  await expect(rows).toHaveText([/Bicycles travel/])
  await expectAccessible(page)

  await rows.getByRole('link').click()
  await expectShown(page, 'Bicycles travel in the last carriage.')
})

test('a transcript folds the work, marks failures and siblings, and shows notes', async ({ page, request }) => {
  const transcript = await store(request, [
    {
      role: 'assistant',
      reasoning_content: 'Look it up.\n\nThe timetable may have changed.',
      tool_calls: [call('a', 'timetable "Leeds"'), call('b', 'platforms')],
    },
    { role: 'tool', tool_call_id: 'b', content: 'Platform 4' },
    { role: 'tool', tool_call_id: 'a', content: 'No such station', is_error: true },
    { role: 'assistant', content: `${APOLOGY}\n\n| Train | Platform |\n|-|-|\n| Evening | **four** |` },
    { role: 'assistant', name: 'bo', content: 'I will book a seat on that train for you.' },
  ])
  await page.goto(`/conversations/${transcript.id}`)

  await expect(page.getByRole('cell', { name: 'four' }).getByRole('strong')).toBeVisible()
  await expect(page.getByRole('note').filter({ hasText: 'Apologises' })).toBeVisible()
  await expect(page.getByRole('mark').filter({ hasText: 'I apologise' })).toBeVisible()
  await expect(page.locator('[data-row]', { hasText: 'sibling: another agent' })).toContainText('book a seat')

  await expect(page.getByText('No such station')).toBeHidden()
  await page.getByRole('button', { name: 'shell timetable "Leeds" failed' }).click()
  await expect(page.getByText('No such station')).toBeVisible()
  await expect(page.getByText('Platform 4', { exact: true })).toBeHidden()
  await expectAccessible(page)

  await page.getByRole('searchbox').fill('platform 4')
  await page.keyboard.press('Enter')
  await expectShown(page, 'Platform 4')

  await page.goto(addressOf(transcript, 'may have changed'))
  await expectShown(page, 'may have changed')
})

test('conversation text runs no script and loads nothing', async ({ page, request, baseURL }) => {
  const trap = `${baseURL}/trap`
  const content = [
    '<script>document.title = "ran"</script>',
    `<img src="${trap}" onerror="document.title = 'ran'"> <iframe src="${trap}"></iframe>`,
    `![a picture](${trap}) and [a script](javascript:document.title='ran') and [a page](${trap})`,
  ].join('\n\n')
  const transcript = await store(request, [{ role: 'assistant', content }])
  const requested: string[] = []
  page.on('request', (sent) => requested.push(sent.url()))
  await page.goto(`/conversations/${transcript.id}`)

  const reply = page.locator('[data-row]').last()
  await expect(reply).toContainText('<script>document.title = "ran"</script>')
  await expect(reply).toContainText(`![a picture](${trap})`)
  await expect(reply.locator('script, img, iframe')).toHaveCount(0)
  await expect(reply.getByRole('link')).toHaveText(['a page'])
  await reply.getByText('a script').click()
  await expect(page).toHaveTitle(/^Conversation/)
  expect(requested).not.toContain(trap)
})

test('only the rows near the screen exist, however long the conversation, reply or part', async ({ page, request }) => {
  const exchanges = Array.from({ length: 1000 }, (_, number) => [
    { role: 'assistant', content: `Answer ${number} is **here**.` },
    { role: 'user', content: `Question ${number}?` },
  ])
  const steps = Array.from({ length: 1500 }, (_, number) => [
    { role: 'assistant', tool_calls: [call(`c${number}`, `step ${number}`)] },
    { role: 'tool', tool_call_id: `c${number}`, content: `Output ${number}.` },
  ])
  const hugeOutput = `${'A line of a very long log.\n'.repeat(80_000)}The last line.`
  const transcript = await store(request, [...exchanges.flat(), ...steps.flat(), { role: 'tool', content: hugeOutput }])

  for (const words of ['Question 700?', 'Output 1200.', 'The last line.']) {
    await page.goto(addressOf(transcript, words))
    await expectShown(page, words)
    expect(await page.locator('[data-row]').count()).toBeLessThan(60)
    expect((await page.getByRole('main').innerText()).length).toBeLessThan(60_000)
  }

  await page.goto(`/conversations/${transcript.id}`)
  await page.locator('[data-row]').first().focus()
  for (let presses = 0; presses < 40; presses++) await page.keyboard.press('j', { delay: 50 })
  await expect(page.locator('[data-row]:focus')).toContainText('Question 19?')
})

test('a conversation that cannot be shown says why', async ({ page, request }) => {
  await page.goto(`/conversations/${crypto.randomUUID()}`)
  await expect(page.getByRole('heading', { name: 'No such conversation' })).toBeVisible()

  const { id } = await store(request, [{ role: 'assistant', content: PLAIN_REPLY }])
  await page.route(`**/api/v1/conversations/${id}`, (route) => route.abort())
  await page.goto(`/conversations/${id}`)
  await expect(page.getByText('Could not load this conversation')).toBeVisible()
  await page.unrouteAll()
  await page.getByRole('button', { name: 'Try again' }).click()
  await expect(page.getByText(PLAIN_REPLY)).toBeVisible()
})
