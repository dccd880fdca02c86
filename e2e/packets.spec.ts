import type { APIRequestContext } from '@playwright/test'
import { eventsOfTries, FAILS, WORKS } from '../test/tries'
import { expectAccessible } from './accessibility'
import { expect, test } from './fixtures'

const STATEMENT = 'Expects “deploy” to succeed when it fails'

async function moveToWhereItIs(request: APIRequestContext, hour: number) {
  const ahead = ((hour - new Date().getUTCHours() + 36) % 24) - 12
  const timeZone = `Etc/GMT${ahead > 0 ? '-' : '+'}${Math.abs(ahead)}`
  await expect(await request.patch('/api/v1/settings', { data: { timeZone } })).toBeOK()
}

test('a mispredicted action is seen, becomes an entry, and opens down to its turns', async ({ page, request }) => {
  await moveToWhereItIs(request, 20)
  const at = new Date(Date.now() - 15 * 3_600_000).toISOString()
  const events = eventsOfTries([FAILS, WORKS, { ...FAILS, observed: false }].map((how) => ({ ...how, at })))
  await expect(await request.post('/api/v1/agents/ada/runs/release%201/events', { data: { events } })).toBeOK()

  await page.goto('/agents/ada')
  await page.getByRole('region', { name: 'Seen, not yet believed' }).getByRole('link', { name: STATEMENT }).click()
  await expect(page.getByRole('link', { name: /^Turn \d/ })).toHaveText(['Turn 1 of release 1'])

  await page.goto('/agents/ada/packets')
  await expect(page.getByRole('link', { name: /^Turn \d/ })).toHaveCount(3)
  await expectAccessible(page)
  await page.getByLabel('Decision').selectOption('Quarantined')
  await expect(page.getByRole('link', { name: /^Turn \d/ })).toHaveText(['Turn 3 of release 1'])
  await expect(page.getByText('The outcome was not observed, which is no failure.')).toBeVisible()
  await expect(page.getByRole('main')).toContainText(/Happened\s*The result was not seen/)

  // No sender can add to a past day. Where it is now morning, the turns were yesterday, and its night has run.
  await moveToWhereItIs(request, 10)
  await page.goto('/agents/ada')
  await expect(page.getByRole('link', { name: /Happened The old version still answers/ })).toBeVisible()
  await expectAccessible(page)
  await page.goto('/agents/ada/nights')
  await page.getByRole('link', { name: STATEMENT }).click()
  await expect(page.getByRole('region', { name: 'Counter-examples' }).getByRole('link')).toHaveText([
    'Turn 2 of release 1',
  ])
  await expectAccessible(page)

  await page.getByRole('region', { name: 'Turns' }).getByRole('link', { name: 'Turn 1 of release 1' }).click()
  const packet = page.getByRole('region', { name: 'Learning packet' })
  await expect(packet).toContainText('Admitted.')
  await packet.getByRole('button', { name: 'What the packet holds' }).click()
  await expect(packet).toContainText('Advisory only.')
  await expectAccessible(page)
})
