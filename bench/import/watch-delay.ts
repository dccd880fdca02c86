// Times a new line from a long log to the panel's stream of changes: tsx bench/import/watch-delay.ts [LINES]
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { ImportView } from '@/lib/client/api'
import { CodingLog } from '@/test/coding-log'
import { homeAt, removeFolder, scratchFolder, startProduct } from '@/test/product'
import { PLAIN } from '@/test/talk'

const lineCount = Number(process.argv[2] ?? 10_000)
const ROUNDS = 10

const home = scratchFolder()
const log = new CodingLog(join(home, '.claude', 'projects', 'long.jsonl'), 'long')
for (let left = lineCount; left > 0; left -= 2) log.exchange(PLAIN.repeat(10), new Date(Date.now() - left * 1000))

const product = await startProduct({ env: homeAt(home) })
const api = (path: string, init?: RequestInit): Promise<Response> => fetch(`${product.url}/api/v1${path}`, init)
try {
  const { offered } = await (await api('/watched-folders')).json()
  const { id } = await (await api('/watched-folders', { method: 'POST', body: JSON.stringify(offered[0]) })).json()
  while (((await (await api(`/imports/${id}`)).json()) as ImportView).status !== 'done') await sleep(1000)

  const events = ((await api('/events')).body as ReadableStream).pipeThrough(new TextDecoderStream()).getReader()
  const delays: number[] = []
  for (let round = 0; round < ROUNDS; round += 1) {
    await sleep(2000)
    const written = performance.now()
    log.exchange(`${PLAIN} ${round}`)
    while (!(await events.read()).value?.includes('"conversations"'));
    delays.push(Math.round(performance.now() - written))
  }
  await events.cancel()
  console.log(`After ${lineCount} lines, in ms: ${delays.sort((first, second) => first - second).join(', ')}`)
} finally {
  await product.stop()
  removeFolder(home)
}
