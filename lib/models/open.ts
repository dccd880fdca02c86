import type { Purpose } from '@/lib/client/views/models'
import type { Day } from '@/lib/common/days'
import type { Scope } from '@/lib/common/scope'
import { dailyBudget } from './budget'
import { readConnection } from './connection-store'
import { type Model, modelOf } from './model'
import type { Quirk } from './quirks'

const quirksByModel = new Map<string, Set<Quirk>>()

/**
 * The workspace's model for a purpose, spending from `today`'s budget. Null if none is connected or, for the observer
 * and the night, if the model observer is switched off.
 */
export async function openModel(scope: Scope, purpose: Exclude<Purpose, 'test'>, today: Day): Promise<Model | null> {
  const connection = await readConnection(scope)
  if (!connection || (purpose !== 'chat' && !connection.observes)) return null
  const model = purpose === 'chat' ? connection.model : (connection.observerModel ?? connection.model)

  const key = `${connection.url} ${model}`
  const quirks = quirksByModel.get(key) ?? new Set()
  quirksByModel.set(key, quirks)
  return modelOf({ ...connection, model }, dailyBudget(scope, purpose, today, connection.dailyTokens), quirks)
}
