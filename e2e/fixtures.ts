import { cpSync } from 'node:fs'
import { test as base, expect } from '@playwright/test'
import { homeAt, type Product, removeFolder, scratchFolder, startProduct } from '../test/product'
import { violationsIn } from './policy'

export { expect } from '@playwright/test'

interface Fixtures {
  /** For `ethogram start`. */
  flags: string[]
  home: string
  product: Product
  violations: string[]
}

/** Every test gets the real, built product with an empty data folder and an empty `home`. `page` and `request` point at it. */
export const test = base.extend<Fixtures, { emptyStore: string }>({
  flags: [[], { option: true }],
  // Copying a new store takes a fraction of the time that making one does.
  emptyStore: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const dataFolder = scratchFolder()
      await (await startProduct({ dataFolder })).stop()
      await use(dataFolder)
      removeFolder(dataFolder)
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
  home: async ({}, use) => {
    const home = scratchFolder()
    await use(home)
    removeFolder(home)
  },
  product: [
    async ({ flags, home, emptyStore }, use, testInfo) => {
      const dataFolder = scratchFolder()
      cpSync(emptyStore, dataFolder, { recursive: true })
      const product = await startProduct({ dataFolder, flags, env: homeAt(home) })
      await use(product)
      await product.stop()
      removeFolder(dataFolder)
      const { stderr } = product.run.outcome
      if (stderr) await testInfo.attach('product log', { body: stderr })
    },
    { timeout: 120_000 },
  ],
  violations: [
    async ({ context }, use) => {
      const violations = await violationsIn(context)
      await use(violations)
      expect(violations, 'violations of the content security policy').toEqual([])
    },
    { auto: true },
  ],
  baseURL: ({ product }, use) => use(product.url),
})
