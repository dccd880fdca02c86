// npm run screenshot: draws the README's picture from the built product and the made-up sample.
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { chromium, expect, type Page } from '@playwright/test'
import type { ImportView } from '@/lib/client/api'
import { startProduct } from '../test/product'
import { ensureChromium, findChromium } from './checkout/chromium.js'
import { ensureBuilt } from './checkout/ensure-built.js'
import { exitWith, step } from './checkout/run.js'

const PICTURE = fileURLToPath(new URL('../docs/self-model.png', import.meta.url))
const VIEWPORT = { width: 1480, height: 960 }
const PATIENCE_MS = 120_000

/** Answers with the sample's first agent. */
async function loadSample(page: Page): Promise<string> {
  const { id } = await (await page.request.post('/api/v1/sample', { failOnStatusCode: true })).json()
  for (;;) {
    const answer = await page.request.get(`/api/v1/imports/${id}`, { failOnStatusCode: true })
    const { status, error, agents }: ImportView = await answer.json()
    if (status === 'failed') throw new Error(`The sample could not be imported: ${error}`)
    if (status === 'done' && agents[0]) return agents[0]
    await sleep(1_000)
  }
}

/** Plays the sample until the feed opens with live notes, so that the picture shows the observer at work. */
async function pose(page: Page, agent: string): Promise<void> {
  await page.request.patch('/api/v1/settings', { data: { cadenceSeconds: 4 }, failOnStatusCode: true })
  await page.goto(`/agents/${encodeURIComponent(agent)}`)
  await page.getByRole('region', { name: 'Established' }).waitFor()
  await page.getByRole('button', { name: 'Play live' }).click()

  const cycles = page.getByRole('list', { name: 'Observer feed' }).getByRole('listitem')
  const live = cycles.filter({ has: page.locator('mark'), hasNotText: 'from an import' })
  await expect(live.nth(1)).toBeVisible({ timeout: PATIENCE_MS })
  await page.mouse.move(0, 0)
}

async function draw(url: string): Promise<void> {
  const browser = await chromium.launch({ executablePath: await findChromium() })
  try {
    const page = await browser.newPage({ baseURL: url, viewport: VIEWPORT, colorScheme: 'light', timezoneId: 'UTC' })
    await pose(page, await loadSample(page))
    await page.screenshot({ path: PICTURE, animations: 'disabled' })
  } finally {
    await browser.close()
  }
}

async function main(): Promise<void> {
  await ensureBuilt({ web: true })
  await ensureChromium()
  const product = await startProduct()
  // The product has a process group of its own, which Ctrl-C does not reach.
  process.once('SIGINT', product.stop)
  try {
    await step('Loading the sample and drawing docs/self-model.png', () => draw(product.url))
  } finally {
    await product.stop()
  }
}

await main().catch(exitWith)
