import { region } from './conversations'
import { expect, test } from './fixtures'
import { rowsOf } from './runs'

test('the sample is labelled as made up, and plays live across pages until it is stopped', async ({ page }) => {
  test.slow()
  await expect(await page.request.patch('/api/v1/settings', { data: { cadenceSeconds: 3 } })).toBeOK()
  await page.goto('/')
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await expect(page.getByRole('progressbar', { name: 'Observing' })).toBeVisible({ timeout: 60_000 })

  await expect(region(page, 'Established')).toBeVisible({ timeout: 240_000 })
  await expect(page.getByText('made-up sample')).toBeVisible()
  await page.getByRole('button', { name: 'Switch agent' }).click()
  await expect(page.getByRole('menuitem')).toHaveText([/made up/, /made up/])
  await page.keyboard.press('Escape')

  let steps = 0
  page.on('request', (request) => {
    if (request.url().endsWith('/conversations?ended=true')) steps += 1
  })
  await page.getByRole('button', { name: 'Play live' }).click()
  await page.getByRole('link', { name: 'Full feed' }).click()
  await expect(page).toHaveURL(/observer$/)
  const stepsOnArrival = steps
  await expect.poll(() => steps).toBeGreaterThan(stepsOnArrival)

  const newest = page.getByRole('list', { name: 'Observer feed' }).getByRole('listitem').first()
  await expect(newest).not.toContainText('from an import')

  await page.getByRole('button', { name: 'Stop playing' }).click()
  await expect(page.getByRole('button', { name: 'Play live' })).toBeVisible()
  const stepsWhenStopped = steps
  // Only waiting out the time of the next step can show that it is not sent.
  await page.waitForTimeout(4_000)
  expect(steps).toBe(stepsWhenStopped)

  await page.getByRole('navigation', { name: 'Agent' }).getByRole('link', { name: 'Research' }).click()
  await expect(page.getByText(/Choose a point or a row/)).toContainText('made-up sample')

  await page.getByRole('navigation', { name: 'Agent' }).getByRole('link', { name: 'Runs' }).click()
  await expect(rowsOf(page, 'Runs')).toHaveText([/release-second-try.*Succeeded/, /release-first-try.*Failed/])
  await page.getByRole('button', { name: 'Switch agent' }).click()
  await page.getByRole('menuitem', { name: 'Otto' }).click()
  await expect(page).toHaveURL(/Otto/)
  await page.getByRole('navigation', { name: 'Agent' }).getByRole('link', { name: 'Runs' }).click()
  await expect(page.getByRole('link', { name: 'See the runs of Wren' })).toBeVisible()
})
