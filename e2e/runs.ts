import { type APIRequestContext, expect, type Locator, type Page } from '@playwright/test'
import { aside, type SentEvent, turnOf } from '../test/runs'

export function runAddress(run: string, agent = 'ada'): string {
  return `/agents/${encodeURIComponent(agent)}/runs/${encodeURIComponent(run)}`
}

export async function record(request: APIRequestContext, run: string, events: SentEvent[], agent = 'ada') {
  await expect(await request.post(`/api/v1${runAddress(run, agent)}/events`, { data: { events } })).toBeOK()
}

export const scorecard = (outcome: string) => aside('scorecard', 'SCORECARD_ISSUED', { outcome }, 'judge')

/** A deploy that is expected to work, and does not. */
export function mispredicted(turn: number): SentEvent[] {
  return turnOf(turn, {
    afterstate: { payload: { summary: 'It answered 503.' }, frame: { screen: 'raw pixels' } },
    verdict: { payload: { verdict: 'contradicted', reason: 'The service is down.' } },
  })
}

/** The planner wants to deploy, and `producer` has the agent wait. */
export function overruled(turn: number, producer: string): SentEvent[] {
  const candidates = { payload: { candidates: ['deploy', 'wait'] } }
  const chosen = { producer, payload: { selected: 'wait', reason: 'It is Friday.' } }
  return turnOf(turn, { candidates, chosen }, 'wait')
}

export function rowsOf(page: Page, list: string): Locator {
  return page.getByRole('list', { name: list, exact: true }).getByRole('listitem')
}

export function openTab(page: Page, name: string): Promise<void> {
  return page.getByRole('navigation', { name: 'Views of the run' }).getByRole('link', { name }).click()
}

export function title(page: Page): Locator {
  return page.getByRole('heading', { level: 1 })
}
