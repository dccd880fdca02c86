import { addDays, type Day } from '@/lib/common/days'
import { db } from '@/lib/db/client'
import { TestWorkspace } from '@/test/workspace'
import type { DatabaseKind } from '../../soak/database'
import type { Options, Scenario } from '../figure'
import { conversationsOf } from '../history'
import { median, repeated, timed } from '../measure'
import { connectedTo, withEmptyStore } from '../stage'

const LAST_IMPORTED: Day = '2025-12-31'
const NIGHTS = 7

/** The day's conversations arrive live and are observed. Only what happens at 03:00 is timed. */
async function timeNight(workspace: TestWorkspace, day: Day, messages: number, seed: number): Promise<number> {
  await workspace.jumpTo(`${day}T22:00:00Z`)
  for (const conversation of conversationsOf({ messages, days: 1, lastDay: day, seed })) {
    await workspace.post(conversation, { ended: true })
  }
  await workspace.runUntil(`${day}T23:00:00Z`)
  const before = await db().pass.count({ where: { day } })
  const time = await timed(() => workspace.jumpTo(`${addDays(day, 1)}T03:00:00Z`))
  if ((await db().pass.count({ where: { day } })) !== before + 1) throw new Error(`No pass ran for ${day}.`)
  return time
}

function nightAfter(days: number, database: DatabaseKind, { messages, seed }: Options): Promise<number> {
  const daily = Math.ceil(messages / 365)
  return withEmptyStore(database, (url) =>
    connectedTo(url, async () => {
      const workspace = await TestWorkspace.create(`${addDays(LAST_IMPORTED, 1)}T12:00:00Z`)
      await workspace.import(conversationsOf({ messages: daily * days, days, lastDay: LAST_IMPORTED, seed }))
      return median(
        await repeated(NIGHTS, (night) =>
          timeNight(workspace, addDays(LAST_IMPORTED, night + 1), daily, seed + night + 1),
        ),
      )
    }),
  )
}

export const night: Scenario = async (database, options) => {
  // The year goes first, so that the week does not pay for compiling the code.
  const value = await nightAfter(365, database, options)
  const against = await nightAfter(7, database, options)
  return [{ name: 'A night after a year, against after a week', unit: 'ms', value, against, target: { atMost: 1.5 } }]
}
