// Times a new line from a long log to the panel's stream of changes: tsx bench/import/watch-delay.ts [LINES]
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { ImportView, WatchedFolders } from '@/lib/client/api'
import { CodingLog } from '@/test/coding-log'
import { homeAt, removeFolder, scratchFolder } from '@/test/product'
import { PLAIN } from '@/test/talk'
import { repeated, timed, until } from '../performance/measure'
import { callApi, fetchOk, type Stage, withProduct } from '../performance/stage'

const lineCount = Number(process.argv[2] ?? 10_000)
const ROUNDS = 10

const home = scratchFolder()
const log = new CodingLog(join(home, '.claude', 'projects', 'long.jsonl'), 'long')
for (let left = lineCount; left > 0; left -= 2) log.exchange(PLAIN.repeat(10), new Date(Date.now() - left * 1000))

async function watchLog(stage: Stage): Promise<void> {
  const { offered } = await callApi<WatchedFolders>(stage, '/watched-folders')
  const watching = { method: 'POST', body: JSON.stringify(offered[0]) }
  const { id } = await callApi<{ id: string }>(stage, '/watched-folders', watching)
  await until(async () => (await callApi<ImportView>(stage, `/imports/${id}`)).status === 'done', 1000)
}

async function measure(stage: Stage): Promise<void> {
  await watchLog(stage)
  const { body } = await fetchOk(`${stage.url}/api/v1/events`)
  const events = (body as ReadableStream).pipeThrough(new TextDecoderStream()).getReader()
  const delays = await repeated(ROUNDS, async (round) => {
    await sleep(2000)
    return timed(async () => {
      log.exchange(`${PLAIN} ${round}`)
      while (!(await events.read()).value?.includes('"conversations"'));
    })
  })
  await events.cancel()
  const sorted = delays.map(Math.round).sort((first, second) => first - second)
  console.log(`After ${lineCount} lines, in ms: ${sorted.join(', ')}`)
}

await withProduct('embedded', measure, homeAt(home)).finally(() => removeFolder(home))
