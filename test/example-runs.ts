import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { promisify } from 'node:util'
import type { Declaration, RunEvent } from '@/lib/client/sdk/events'
import type { Capture, CapturedEvent } from '@/lib/sample/runs'

/** In the order in which the sample's agent made them. */
const RUNS = { 'release-first-try': ['--retries', '2'], 'release-second-try': [] }

export async function runExample(...flags: string[]): Promise<string> {
  const env = { ...process.env, ETHOGRAM_TOKEN: '' }
  return (await promisify(execFile)(process.execPath, ['examples/release/agent.js', ...flags], { env })).stdout
}

/** Ids are random and times are of the day, so they give way to places in the run and to offsets. */
function repeatable(events: RunEvent[]): CapturedEvent[] {
  const idOf = (id: string): string => `e${events.findIndex((event) => event.id === id) + 1}`
  const start = Date.parse(events[0]?.at ?? '')
  return events.map(({ at = '', ...event }) => ({
    ...event,
    id: idOf(event.id),
    parents: event.parents.map(idOf),
    afterMs: Date.parse(at) - start,
  }))
}

/** What the real example sends in each of the sample's runs. It needs dist/client. */
export async function captureRuns(): Promise<Capture> {
  const folder = mkdtempSync(join(tmpdir(), 'ethogram-capture-'))
  const events: RunEvent[] = []
  let declaration: Declaration | undefined
  const server = createServer(async (request, response) => {
    const body = await json(request)
    if (request.method === 'PUT') declaration = body as Declaration
    else events.push(...(body as { events: RunEvent[] }).events)
    response.end(JSON.stringify({ head: '' }))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')

  try {
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
    const runs: Capture['runs'] = []
    for (const [name, flags] of Object.entries(RUNS)) {
      await runExample('--url', url, '--folder', folder, '--run', name, ...flags)
      runs.push({ name, events: repeatable(events.splice(0)) })
    }
    if (!declaration) throw new Error('The example did not declare itself.')
    return { declaration, runs }
  } finally {
    server.close()
    rmSync(folder, { recursive: true })
  }
}
