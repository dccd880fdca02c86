import { readdirSync } from 'node:fs'
import { test as base, expect, type Page } from '@playwright/test'
import { pageNeeds } from '@/components/access/page-needs'
import { may } from '@/lib/common/scope'
import { MAY_SEE } from '../test/isolation/callers'
import { startWorld, type World } from '../test/isolation/world'
import { violationsIn } from './policy'
import { DOORS, PAGES, type Person, type View } from './role-pages'

const test = base.extend<{ violations: string[] }, { world: World }>({
  world: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const world = await startWorld()
      await use(world)
      await world.stop()
    },
    { scope: 'worker', timeout: 400_000 },
  ],
  violations: async ({ context }, use) => use(await violationsIn(context)),
  baseURL: ({ world }, use) => use(world.product.url),
})

function addressOf(path: string, { tab }: View, { ids }: World): string {
  const id = path.startsWith('/entries') ? ids.entry : ids.conversation
  return path.replace('[name]', 'ada').replace('[run]', 'first').replace('[id]', id) + (tab ? `?tab=${tab}` : '')
}

/** Gives the function that opens a page, waits until it has all its answers, and resolves to those that were refusals. */
function opener(page: Page): (address: string) => Promise<string[]> {
  const waiting = new Set()
  const refused: string[] = []
  page.on('request', (request) => request.resourceType() === 'fetch' && waiting.add(request))
  page.on('requestfinished', (request) => waiting.delete(request))
  page.on('requestfailed', (request) => waiting.delete(request))
  page.on('response', (response) => response.status() >= 400 && refused.push(`${response.status()} ${response.url()}`))
  return async (address) => {
    waiting.clear()
    await page.goto(address)
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible()
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0)
    await expect
      .poll(
        () =>
          [...waiting].filter((request) => request.frame().url() === page.url() && request.url().includes('/api/'))
            .length,
      )
      .toBe(0)
    return refused.splice(0)
  }
}

async function expectControls(page: Page, names: RegExp[] = [], shown: boolean): Promise<void> {
  for (const name of names) {
    const control = page.getByRole('button', { name }).or(page.getByRole('link', { name }))
    await expect.soft(control.first(), `${name} on ${page.url()}`).toBeAttached({ attached: shown })
  }
}

async function linksBeyond(page: Page, person: Person): Promise<string[]> {
  const hrefs = await page
    .locator('a[href^="/"]')
    .evaluateAll((links) => links.map((each) => each.getAttribute('href')))
  const role = person === 'owner' ? 'steward' : person
  return hrefs.filter((href) => !href.startsWith('/api/') && pageNeeds(href) && !may({ role }, pageNeeds(href)))
}

test('every page is listed', () => {
  const files = readdirSync('app', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('page.tsx'))
  const paths = files.map(
    (file) =>
      `/${file
        .split(/[\\/]/)
        .filter((part) => !/^\(|\.tsx$/.test(part))
        .join('/')}`,
  )
  expect([...Object.keys(PAGES), ...DOORS].sort()).toEqual(paths.sort())
})

for (const person of ['owner', 'steward', 'watcher', 'researcher'] as const) {
  test(`the ${person} is shown only what they can use, within the policy`, async ({ page, world, violations }) => {
    test.slow()
    const [name, value] = world.callers[person].headers.cookie.split(/=(.*)/)
    await page.context().addCookies([{ name, value, url: world.product.url }])
    const open = opener(page)
    let shown = ''

    for (const [path, { who, views = [{}] }] of Object.entries(PAGES)) {
      const isTheirs = who.includes(person)
      for (const view of isTheirs ? views : [{}]) {
        const address = addressOf(path, view, world)
        expect.soft(await open(address), address).toEqual([])
        await expect.soft(page.getByText('Not part of your role'), address).toBeVisible({ visible: !isTheirs })
        await expectControls(page, view.stewards, person === 'owner' || person === 'steward')
        await expectControls(page, view.owners, person === 'owner')
        expect.soft(await linksBeyond(page, person), address).toEqual([])
        shown += (await page.content()).toLowerCase()
      }
    }

    // Frames are downloaded, and an agent's id is not shown.
    const markers = ['spoken', 'worded', 'recorded', 'hosted', 'secret'] as const
    const seen = markers.filter((marker) => shown.includes(world.markers[marker]))
    expect(seen).toEqual(markers.filter((marker) => MAY_SEE[person].includes(marker)))
    expect(violations).toEqual([])
  })
}

test('the doors and the page for a wrong address keep to the policy', async ({ page, world, violations }) => {
  const open = opener(page)
  for (const door of DOORS) await open(door)
  const [name, value] = world.owner.headers.cookie.split(/=(.*)/)
  await page.context().addCookies([{ name, value, url: world.product.url }])
  expect(await open('/nowhere')).toEqual([`404 ${world.product.url}/nowhere`])
  expect(violations).toEqual([])
})

test('markup that got into a page could run no script and load nothing from elsewhere', async ({
  page,
  world,
  violations,
}) => {
  const nonceOf = async () =>
    /'nonce-(.+?)'/.exec((await page.goto('/sign-in')).headers()['content-security-policy'])[1]
  expect(await nonceOf()).not.toBe(await nonceOf())

  const markup = `<img src="${world.mirror}" onerror="document.title = 'It ran'">`
  await page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), markup)
  await expect.poll(() => violations.map((each) => each.split(' ')[0]).sort()).toEqual(['img-src', 'script-src-attr'])
  await expect(page).not.toHaveTitle('It ran')
})
