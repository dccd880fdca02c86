// Uploads a large file to the built product and reports how far its memory rose: tsx bench/import/large-upload.ts [MB]
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { type IncomingMessage, request } from 'node:http'
import { json } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import type { ImportView } from '@/lib/client/api'
import { hasEnded } from '@/lib/client/imports'
import { conversation, exchange, SORRY } from '@/test/talk'
import { until } from '../performance/measure'
import { callApi, type Stage, withProduct } from '../performance/stage'
import { memoryOf, peakMemoryDuring } from '../performance/usage'

const megabytes = Number(process.argv[2] ?? 2048)

/** As in a real export, most of the bytes are not conversation, and do not compress. All must be stored and parsed. */
function* lines(): Generator<string> {
  const attachment = randomBytes(768 * 1024).toString('base64')
  for (let index = 0; index < megabytes; index += 1) {
    const at = new Date(Date.now() - (index + 48) * 3_600_000)
    yield `${JSON.stringify({ ...conversation(exchange(SORRY, at)), attachment })}\n`
  }
}

/** Gives the import's id. `fetch` would give up on an answer that takes five minutes. */
async function upload({ url }: Stage): Promise<string> {
  const sending = request(`${url}/api/v1/imports?filename=large.jsonl`, { method: 'POST' })
  const [[response]] = await Promise.all([once(sending, 'response'), pipeline(lines(), sending)])
  const { id } = (await json(response as IncomingMessage)) as { id: string }
  return id
}

await withProduct('embedded', async (stage) => {
  await sleep(5000)
  const idle = memoryOf(stage.pids)
  const started = performance.now()
  const report = (what: string): void =>
    console.log(`${what} after ${Math.round((performance.now() - started) / 1000)} s`)

  const peak = await peakMemoryDuring(stage.pids, async () => {
    const id = await upload(stage)
    report(`${megabytes} MB uploaded`)
    const readView = (): Promise<ImportView> => callApi(stage, `/imports/${id}`)
    await until(async () => hasEnded(await readView()), 1000)
    const { conversations, status } = await readView()
    report(`${conversations} conversations ${status}`)
  })
  console.log(`Peak ${Math.round(peak - idle)} MB above ${Math.round(idle)} MB idle`)
})
