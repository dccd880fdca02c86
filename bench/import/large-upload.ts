// Uploads a large file to the built product and reports how far its memory rose: tsx bench/import/large-upload.ts [MB]
import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { type IncomingMessage, request } from 'node:http'
import { json } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import type { ImportView } from '@/lib/client/api'
import { hasEnded } from '@/lib/client/imports'
import { startProduct } from '@/test/product'
import { conversation, exchange, SORRY } from '@/test/talk'

const megabytes = Number(process.argv[2] ?? 2048)

/** As in a real export, most of the bytes are not conversation, and do not compress. All must be stored and parsed. */
function* lines(): Generator<string> {
  const attachment = randomBytes(768 * 1024).toString('base64')
  for (let index = 0; index < megabytes; index += 1) {
    const at = new Date(Date.now() - (index + 48) * 3_600_000)
    yield `${JSON.stringify({ ...conversation(exchange(SORRY, at)), attachment })}\n`
  }
}

/** The resident memory of all the processes in a group, in MB. */
function memoryOf(group: number): number {
  const rows = execFileSync('ps', ['-A', '-o', 'pgid=,rss='], { encoding: 'utf8' }).trim().split('\n')
  const sizes = rows.map((row) => row.trim().split(/\s+/).map(Number)).filter(([pgid]) => pgid === group)
  return Math.round(sizes.reduce((sum, [, kilobytes = 0]) => sum + kilobytes, 0) / 1024)
}

const product = await startProduct()
try {
  await sleep(5000)
  const idle = memoryOf(product.run.pid)
  let peak = idle
  const sampling = setInterval(() => {
    peak = Math.max(peak, memoryOf(product.run.pid))
  }, 1000)
  const started = performance.now()
  const report = (stage: string): void =>
    console.log(
      `${stage} after ${Math.round((performance.now() - started) / 1000)} s; peak ${peak - idle} MB above ${idle} MB idle`,
    )

  // `fetch` gives up on an answer that takes five minutes.
  const upload = request(`${product.url}/api/v1/imports?filename=large.jsonl`, { method: 'POST' })
  const [[response]] = await Promise.all([once(upload, 'response'), pipeline(lines(), upload)])
  const { id } = (await json(response as IncomingMessage)) as { id: string }
  report(`${megabytes} MB uploaded`)

  let view: ImportView
  do {
    await sleep(1000)
    view = (await (await fetch(`${product.url}/api/v1/imports/${id}`)).json()) as ImportView
  } while (!hasEnded(view))
  clearInterval(sampling)
  report(`${view.conversations} conversations ${view.status}`)
} finally {
  await product.stop()
}
