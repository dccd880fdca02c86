import { createWriteStream, openAsBlob } from 'node:fs'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import type { ImportView } from '@/lib/client/api'
import { hasEnded } from '@/lib/client/imports'
import { addDays, dayOf } from '@/lib/common/days'
import { conversationsOf, type Extent } from './history'
import { until } from './measure'
import { callApi, type Stage } from './stage'

/** It ends before yesterday, so that every one of its passes is due. */
export function yearOf(messages: number, seed: number): Extent {
  return { messages, seed, days: 365, lastDay: addDays(dayOf(new Date(), 'UTC'), -2) }
}

/** Written beforehand, so that making it up is no part of the import's time. */
export async function writeHistory({ dataFolder }: Stage, extent: Extent): Promise<string> {
  const file = join(dataFolder, `history-${extent.seed}.jsonl`)
  function* lines(): Generator<string> {
    for (const conversation of conversationsOf(extent)) yield `${JSON.stringify(conversation)}\n`
  }
  await pipeline(lines(), createWriteStream(file))
  return file
}

/** Resolves once the file has been uploaded, stored, observed and consolidated. */
export async function importFile(stage: Stage, file: string): Promise<void> {
  const upload = { method: 'POST', body: await openAsBlob(file) }
  const { id } = await callApi<{ id: string }>(stage, '/imports?filename=history.jsonl', upload)
  await until(async () => {
    const view = await callApi<ImportView>(stage, `/imports/${id}`)
    if (view.error || view.skippedCount > 0) throw new Error(`The history was not all imported. ${view.error ?? ''}`)
    return hasEnded(view)
  }, 500)
}
