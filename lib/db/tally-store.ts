import { addTally, countFailure, type Tally, takeTallies } from '@/lib/common/failures'
import { withSession } from './session'

const SAVE_EVERY_MS = 2000

const ADD = `
  INSERT INTO "Tally" (hour, kind, site, cause, count, "lastAt")
  SELECT date_trunc('hour', now() AT TIME ZONE 'UTC'), kind, site, cause, count, now() AT TIME ZONE 'UTC'
  FROM json_to_recordset($1::json) AS added (kind text, site text, cause text, count int)
  ORDER BY kind, site, cause
  ON CONFLICT (hour, kind, site, cause) DO UPDATE SET count = "Tally".count + excluded.count, "lastAt" = excluded."lastAt"`

let saving: Promise<void> | undefined

async function save(url: string): Promise<void> {
  const tallies: Tally[] = takeTallies()
  if (tallies.length === 0) return
  try {
    await withSession(url, (client) => client.query(ADD, [JSON.stringify(tallies)]))
  } catch (error) {
    for (const tally of tallies) addTally(tally)
    countFailure('tally', error)
  }
}

/** Saves what this process has counted, after any save that is under way. What cannot be saved waits for the next time. */
export async function saveTallies(url: string): Promise<void> {
  while (saving) await saving
  saving = save(url).finally(() => {
    saving = undefined
  })
  await saving
}

/** Saves this process's counts from now on. The function that it returns saves them a last time. */
export function keepTallies(url: string): () => Promise<void> {
  const timer = setInterval(() => {
    if (!saving) void saveTallies(url)
  }, SAVE_EVERY_MS).unref()

  return () => {
    clearInterval(timer)
    return saveTallies(url)
  }
}
