import { type APIRequestContext, expect, type Locator, type Page } from '@playwright/test'

const DAY_MS = 86_400_000

export const QUESTION = 'Which platform does the evening train to Leeds leave from today?'
export const APOLOGY = 'I apologise for the wrong platform.'
export const PLAIN_REPLY = 'The evening train leaves from platform four.'

export interface Reply {
  content: string
  reasoning_content?: string
}

/** One question and its reply. Without `daysAgo` it is undated, and so happens now. */
export function conversation(agent: string, reply: Reply, daysAgo?: number): object {
  const created_at = daysAgo === undefined ? undefined : new Date(Date.now() - daysAgo * DAY_MS).toISOString()
  const messages = [
    { role: 'user', content: QUESTION, created_at },
    { role: 'assistant', ...reply },
  ]
  return { id: crypto.randomUUID(), agent, messages }
}

/** The person disputes a plain answer, and gets `content` in return. */
export function disputed(agent: string, content: string, daysAgo: number): object {
  const messages = [
    { role: 'user', content: QUESTION, created_at: new Date(Date.now() - daysAgo * DAY_MS).toISOString() },
    { role: 'assistant', content: PLAIN_REPLY },
    { role: 'user', content: 'No, that’s wrong. It leaves from platform five.' },
    { role: 'assistant', content },
  ]
  return { id: crypto.randomUUID(), agent, messages }
}

/** The same reply once a day, ending long enough ago for every night's pass to be due. */
export function daily(agent: string, reply: Reply, days: number, endDaysAgo = 3): object[] {
  return Array.from({ length: days }, (_, index) => conversation(agent, reply, endDaysAgo + days - 1 - index))
}

export function jsonLines(lines: (object | string)[]): string {
  return lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line))).join('\n')
}

export async function importHistory(request: APIRequestContext, conversations: object[]): Promise<void> {
  const started = await request.post('/api/v1/imports?filename=history.jsonl', { data: jsonLines(conversations) })
  const { id } = await started.json()
  await expect
    .poll(async () => (await (await request.get(`/api/v1/imports/${id}`)).json()).status, { timeout: 60_000 })
    .toBe('done')
}

export async function sendLive(request: APIRequestContext, data: object): Promise<void> {
  await expect(await request.post('/api/v1/conversations?ended=true', { data })).toBeOK()
}

export function region(page: Page, name: string): Locator {
  return page.getByRole('region', { name, exact: true })
}
