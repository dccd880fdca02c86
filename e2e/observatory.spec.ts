import type { Page } from '@playwright/test'
import { aside, turnOf } from '../test/runs'
import { expectAccessible } from './accessibility'
import { region } from './conversations'
import { expect, test } from './fixtures'
import { mispredicted, openTab, overruled, record, rowsOf, runAddress, scorecard, title } from './runs'

test('a watcher follows a run live, and steps through its turns by keyboard', async ({ page, request }) => {
  await record(request, 'release', turnOf(1))
  await page.goto('/agents/ada')
  await expect(rowsOf(page, 'Runs')).toHaveText([/release/])
  await page.getByRole('navigation', { name: 'Agent' }).getByRole('link', { name: 'Runs' }).click()
  await expect(title(page)).toHaveText('What ada did')
  await page.getByRole('link', { name: 'release', exact: true }).click()
  await expect(rowsOf(page, 'Turns')).toHaveText([/The service answers\..*deploy.*It answered\..*As expected/])
  await expect(page.getByText('No scorecard')).toBeVisible()

  await record(request, 'release', [...mispredicted(2), ...overruled(5, 'guard'), scorecard('success')])
  await expect(rowsOf(page, 'Turns')).toHaveText([
    /As expected/,
    /503.*Not as expected/,
    /guard changed deploy to wait/,
  ])
  await expect(page.getByText('Succeeded')).toBeVisible()
  await expect(page.getByText('2 of 3 expectations held.')).toBeVisible()
  await expectAccessible(page)

  await page.getByRole('button', { name: 'Not as expected' }).click()
  await expect(rowsOf(page, 'Turns')).toHaveCount(1)
  await page.keyboard.press('j')
  await page.keyboard.press('Enter')
  await expect(title(page)).toHaveText('Turn 2')
  const selected = region(page, 'Selected event')
  await expect(selected).toContainText('The service is down.')
  await expect(rowsOf(page, 'Events')).toHaveCount(9)
  await expect(region(page, 'Learning packet')).toContainText('What the packet holds')
  await expectAccessible(page)

  const steps = [
    ['ArrowLeft', 'Step 7 of 9 in turn 2'],
    ['ArrowRight', 'Step 8 of 9 in turn 2'],
    ['ArrowRight', 'Step 9 of 9 in turn 2'],
    ['ArrowRight', 'Step 1 of 9 in turn 5'],
    ['ArrowLeft', 'Step 9 of 9 in turn 2'],
    ['Shift+ArrowLeft', 'Step 8 of 9 in turn 1'],
  ] as const
  for (const [key, place] of steps) {
    await page.keyboard.press(key)
    await expect(selected).toContainText(place)
  }
  await expect(page.getByRole('button', { name: 'Previous turn' })).toBeDisabled()

  await selected.getByRole('link', { name: 'Afterstate' }).click()
  await expect(page).toHaveURL(/turn=1&event=1-afterstate/)
  await page.reload()
  await expect(selected).toContainText('Step 7 of 9 in turn 1')
  await page.goto(`${runAddress('release')}?turn=3`)
  await expect(title(page)).toHaveText('No such turn')
})

test('two runs show where they part, and who changed a decision', async ({ page, request }) => {
  const sentTo = (port: number) => turnOf(2, { dispatch: { payload: { action: 'deploy', input: { ports: [port] } } } })
  await record(request, 'monday', [...turnOf(1), ...sentTo(80), ...turnOf(3)])
  await record(request, 'friday', [...turnOf(1), ...sentTo(81), ...overruled(3, 'guard'), ...overruled(4, 'budget')])
  await page.goto(runAddress('friday'))

  await openTab(page, 'Compare')
  const divergence = region(page, 'First divergence')
  await expect(divergence).toContainText('The runs first differ in turn 2')
  await expect(divergence.getByRole('term')).toHaveText(['payload.input.ports[0]', 'payload.input.ports[0]'])
  await expect(divergence.getByRole('mark')).toHaveText(['81', '80'])
  await expect(rowsOf(page, 'Pairs of turns')).toHaveText([
    /^The same/,
    /^First difference/,
    /^Different/,
    /No more turns/,
  ])
  await expectAccessible(page)
  await page.getByRole('radio', { name: 'Only those that differ' }).click()
  await expect(rowsOf(page, 'Pairs of turns')).toHaveCount(3)

  await openTab(page, 'Decisions')
  await expect(rowsOf(page, 'Changed decisions')).toHaveText([/^guard changed deploy to wait/, /^budget changed/])
  await page.getByRole('combobox', { name: 'Producer' }).selectOption('budget')
  await expect(rowsOf(page, 'Changed decisions')).toHaveText([/^budget changed deploy to wait.*It is Friday\./])
  await expectAccessible(page)
  await page.getByRole('link', { name: 'budget changed' }).click()
  await expect(region(page, 'Selected event')).toContainText('Step 3 of 9 in turn 4')
})

/** How many things are drawn in the colour of a failure, apart from the legend and the buttons that delete. */
function countAlarms(page: Page): Promise<number> {
  return page.getByRole('main').evaluate((main) => {
    const probe = main.appendChild(Object.assign(document.createElement('span'), { className: 'text-danger' }))
    const danger = getComputedStyle(probe).color
    probe.remove()
    return [...main.querySelectorAll('*')].filter((element) => {
      const { color, backgroundColor } = getComputedStyle(element)
      return [color, backgroundColor].includes(danger) && !element.closest('[aria-haspopup], [aria-label=States]')
    }).length
  })
}

test('14.5.6 not_observed is never shown as failure', async ({ page, request }) => {
  const blind = { afterstate: { payload: { observed: false } }, verdict: { payload: { verdict: 'contradicted' } } }
  await record(request, 'failed', mispredicted(1), 'bo')
  await record(request, 'unseen', [...turnOf(1, { afterstate: null, verdict: null }), ...turnOf(2, blind)])

  const views = [
    ['/agents/bo/runs', '/agents/ada/runs', 'Runs'],
    [runAddress('failed', 'bo'), runAddress('unseen'), 'Turns'],
    [`${runAddress('failed', 'bo')}?turn=1`, `${runAddress('unseen')}?turn=1`, 'Events'],
  ] as const
  for (const [failed, unseen, list] of views) {
    await page.goto(failed)
    await expect(rowsOf(page, list).first()).toBeVisible()
    expect(await countAlarms(page)).toBeGreaterThan(0)

    await page.goto(unseen)
    await expect(rowsOf(page, list).first()).toBeVisible()
    await expect(page.getByText(/^(2 )?not observed/i).first()).toBeVisible()
    await expect(page.getByRole('status', { name: /^Loading/ })).toHaveCount(0)
    expect(await countAlarms(page)).toBe(0)
    await expect(page.getByRole('list', { name: list, exact: true })).not.toContainText(/fail|not as expected/i)
  }

  // The agent's own verdict found fault with a world that it had not seen.
  await page.goto(`${runAddress('unseen')}?turn=2`)
  await expect(rowsOf(page, 'Events').filter({ hasText: 'Verdict' })).toContainText('Not counted')
  await expect(page.getByRole('main')).not.toContainText(/not as expected/i)
  expect(await countAlarms(page)).toBe(0)
})

test('each of the six states has its own name, and a long run draws only what is near', async ({ page, request }) => {
  const judged = (turn: number, verdict: string) => turnOf(turn, { verdict: { payload: { verdict } } })
  const states = ['supported', 'contradicted', 'observed', 'inconclusive', 'not_observed', 'unknown']
  const later = Array.from({ length: 150 }, (_, index) => turnOf(index + states.length))
  await record(request, 'long', [...states.flatMap((state, turn) => judged(turn, state)), ...later.flat()])

  await page.goto(runAddress('long'))
  const names = ['As expected', 'Not as expected', 'Observed', 'Inconclusive', 'Not observed', 'Unknown']
  for (const [turn, name] of names.entries()) {
    await expect(rowsOf(page, 'Turns').nth(turn).getByText(name, { exact: true })).toBeVisible()
  }
  expect(await rowsOf(page, 'Turns').count()).toBeLessThan(40)

  await page.goto(`${runAddress('long')}?turn=140`)
  await page.getByRole('link', { name: 'Timeline of long' }).click()
  const row = rowsOf(page, 'Turns').filter({ hasText: 'Turn 140' })
  await expect(row).toBeInViewport()
  await expect(row).toBeFocused()
})

test('markup in a run stays text, and unbroken strings fit a phone', async ({ page, request }) => {
  const markup = `<img src=x onerror=alert(1)>${'w'.repeat(70)}`
  const [agent, run] = ['<b>50% a/b?#', `%41/?#&${markup}`]
  const turn = turnOf(1, {
    candidates: { payload: { candidates: ['other', markup] } },
    chosen: { producer: markup, payload: { selected: markup, reason: markup } },
    ticket: { payload: { action: markup, expected: markup, falsifier: markup } },
    dispatch: { payload: { action: markup, [markup]: markup } },
    afterstate: { payload: { summary: markup } },
    verdict: { payload: { verdict: 'contradicted', reason: markup } },
  })
  await record(request, 'plain', turnOf(1), agent)
  await record(request, run, [aside(markup, 'SESSION_REPORTED', { focus: markup }), ...turn], agent)

  async function expectIntact(list: string): Promise<void> {
    await expect(rowsOf(page, list).filter({ hasText: markup }).first()).toBeVisible()
    await expect(page.locator('body img, body b')).toHaveCount(0)
    expect(await page.evaluate(() => document.documentElement.scrollWidth), list).toBe(390)
  }

  await page.setViewportSize({ width: 390, height: 844 })
  await page.goto(`/agents/${encodeURIComponent(agent)}/runs`)
  await expect(region(page, 'Snapshot')).toContainText(markup)
  await expectIntact('Runs')
  await rowsOf(page, 'Runs').getByRole('link', { name: run }).click()
  await expect(title(page)).toHaveText(run)
  const tabs = { Decisions: 'Changed decisions', Reports: 'Reports', Compare: 'Pairs of turns', Timeline: 'Turns' }
  for (const [tab, list] of Object.entries(tabs)) {
    await openTab(page, tab)
    await expectIntact(list)
  }
  await page.getByRole('link', { name: 'Turn 1', exact: true }).click()
  await expectIntact('Events')
})
