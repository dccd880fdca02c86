import { test as base } from '@playwright/test'
import { homeAt, type Product, removeFolder, scratchFolder, startProduct } from '../test/product'

export { expect } from '@playwright/test'

/** Every test gets the real, built product with an empty data folder and an empty `home`. `page` and `request` point at it. */
export const test = base.extend<{ home: string; product: Product }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
  home: async ({}, use) => {
    const home = scratchFolder()
    await use(home)
    removeFolder(home)
  },
  product: [
    async ({ home }, use, testInfo) => {
      const product = await startProduct({ env: homeAt(home) })
      await use(product)
      await product.stop()
      const { stderr } = product.run.outcome
      if (stderr) await testInfo.attach('product log', { body: stderr })
    },
    { timeout: 120_000 },
  ],
  baseURL: ({ product }, use) => use(product.url),
})
