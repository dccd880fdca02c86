import { AxeBuilder } from '@axe-core/playwright'
import { expect, type Page } from '@playwright/test'

const VIEWS = [
  { colorScheme: 'dark', width: 390 },
  { colorScheme: 'light', width: 1280 },
] as const

/** Checks the page as it stands in both themes, one on a phone's width, where it must not scroll sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const { colorScheme, width } of VIEWS) {
    await page.emulateMedia({ colorScheme })
    await page.setViewportSize({ width, height: 800 })
    // Contrast cannot be judged halfway through a fade, and on a live page one may begin while axe is at work.
    await expect(async () => {
      await page.waitForFunction(() => document.getAnimations().length === 0)
      const { violations } = await new AxeBuilder({ page }).analyze()
      const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
      expect(found, `axe in the ${colorScheme} theme`).toEqual([])
    }).toPass({ timeout: 45_000 })
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width)
  }
}
