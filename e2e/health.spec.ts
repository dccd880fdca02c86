import { prepareAddress } from '../lib/db/embedded/address'
import { conversation, exchange, SORRY } from '../test/talk'
import { queryOnce } from '../test/throwaway-database'
import { expectAccessible } from './accessibility'
import { expect, test } from './fixtures'

test('a steward sees the life, finds a parked job and retries it', async ({ page, request, product }) => {
  await request.post('/api/v1/conversations', { data: conversation(exchange(SORRY)) })
  await page.goto('/settings')
  await page.getByRole('link', { name: 'Health' }).click()

  const findings = page.getByRole('status', { name: 'Findings' })
  await expect(findings).toContainText('All is well')
  await expect(page.getByRole('region', { name: 'Lifetimes' })).toContainText(/Running for.*Stopped after/)
  await expect(page.getByRole('region', { name: 'Passes' }).getByRole('row', { name: /ada/ })).toContainText('03:00')
  await expect(page.getByRole('region', { name: 'Inquisitor' })).toContainText(/Quotes found exact[1-9]/)
  await expect(page.getByRole('region', { name: 'Inner Eye' })).toContainText('Cycles that noted1')

  await queryOnce(
    prepareAddress(product.dataFolder).url,
    `INSERT INTO "FailingJob" SELECT 'tend-model', id, "workspaceId", 5, 'TypeError', now() FROM "Agent"`,
  )
  await expect(findings).toContainText('The model observer of ada is parked (TypeError)')
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Retry: The model observer of ada' }).click()
  await expect(findings).toContainText('All is well')
})
