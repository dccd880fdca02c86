import { scriptedUpstream } from '../test/scripted-upstream'
import { expectAccessible } from './accessibility'
import { expect, test } from './fixtures'

test('a steward names an upstream, and the page lights up with the first call', async ({ page, request }) => {
  const upstream = await scriptedUpstream()
  try {
    await page.goto('/connect')
    const arrivals = page.getByRole('status', { name: 'Arrivals' })
    await expect(arrivals).toContainText('Waiting for the first turn')

    const form = page.getByRole('form', { name: 'OpenAI-style calls go to' })
    await form.getByRole('textbox').fill('not an address')
    await form.getByRole('button', { name: 'Save' }).click()
    await expect(form).toContainText('Give an address')
    await form.getByRole('textbox').fill(upstream.url)
    await form.getByRole('button', { name: 'Save' }).click()
    await expect(form).toContainText('Saved')

    await page.getByLabel('Agent’s name').fill('night ferry')
    const snippet = page.getByRole('figure').first()
    await expect(snippet).toContainText('/proxy/night%20ferry/v1')
    const [, baseUrl] = /baseURL: '(.*)'/.exec(await snippet.innerText())
    const ask = () =>
      request.post(`${baseUrl}/chat/completions`, { data: { messages: [{ role: 'user', content: 'When?' }] } })
    await ask()
    await expect(arrivals).toContainText('Connected. 1 exchange recorded')
    await expect(arrivals.getByRole('link')).toHaveText('Watch night ferry being observed')

    upstream.next = (response) => response.end('{}')
    await ask()
    await expect(page.getByRole('alert').filter({ hasText: '1 call could not be read' })).toBeVisible()

    await page.getByRole('checkbox', { name: 'Tell night ferry' }).click()
    await expect
      .poll(async () => (await (await request.get('/api/v1/connect')).json()).briefed)
      .toEqual(['night ferry'])
    await expectAccessible(page)

    await page.getByRole('button', { name: 'MCP' }).click()
    await expect(page).toHaveURL(/way=mcp/)
    await expect(arrivals).toContainText('Waiting for the first turn')
  } finally {
    upstream.close()
  }
})
