import type { Page } from '@playwright/test'
import { daily, importHistory } from './conversations'
import { expect, test } from './fixtures'

const MARKUP = '<img src=x onerror=alert(1)>'
const AGENT = `<b>50% a/b?#${'é'.repeat(40)}`

async function expectIntact(page: Page): Promise<void> {
  await expect(page.locator('q').filter({ hasText: MARKUP }).first()).toBeVisible()
  await expect(page.locator('body img, body b')).toHaveCount(0)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390)
}

test.use({ viewport: { width: 390, height: 844 } })

test('markup stays text, and unbroken strings fit a phone', async ({ page, request }) => {
  await importHistory(request, daily(AGENT, { content: `I apologise for ${MARKUP} and ${'w'.repeat(70)}.` }, 3))

  await page.goto('/')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`What ${AGENT} keeps doing`)
  await expect(page).toHaveTitle(`What ${AGENT} keeps doing · Ethogram`)
  await expectIntact(page)

  await page.getByRole('link', { name: 'Apologises' }).click()
  await expect(page.getByRole('heading', { name: 'Quotes' })).toBeVisible()
  await expectIntact(page)

  const menu = page.getByRole('button', { name: 'Menu' })
  const pages = page.getByRole('navigation', { name: 'Agent' })
  await menu.click()
  await pages.getByRole('link', { name: 'Observer' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Observer')
  await expect(pages).toBeHidden()
  await expectIntact(page)

  await page.goBack()
  await expect(page.getByRole('heading', { name: 'Quotes' })).toBeVisible()
  await expect(menu).toHaveAttribute('aria-expanded', 'false')
})
