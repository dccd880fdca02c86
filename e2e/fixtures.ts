import { test as base } from '@playwright/test'
import { type Product, startProduct } from '../test/product'

export { expect } from '@playwright/test'

/** Every test gets the real, built product with an empty data folder. `page` and `request` point at it. */
export const test = base.extend<{ product: Product }>({
  product: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
    async ({}, use, testInfo) => {
      const product = await startProduct()
      await use(product)
      await product.stop()
      const { stderr } = product.run.outcome
      if (stderr) await testInfo.attach('product log', { body: stderr })
    },
    { timeout: 120_000 },
  ],
  baseURL: ({ product }, use) => use(product.url),
})
