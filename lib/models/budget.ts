import { v7 as newId } from 'uuid'
import type { Purpose, Spend, SpendView } from '@/lib/client/views/models'
import { addDays, type Day, dayOf } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import type { Budget } from './call'
import { viewConnection } from './connection-store'
import type { Usage } from './tokens'

const DAYS_SHOWN = 14

async function usedOn({ workspaceId }: Scope, day: Day): Promise<number> {
  const { _sum } = await db().modelSpend.aggregate({
    where: { workspaceId, day },
    _sum: { inputTokens: true, outputTokens: true },
  })
  return (_sum.inputTokens ?? 0) + (_sum.outputTokens ?? 0)
}

async function add({ workspaceId }: Scope, { day, purpose, calls, inputTokens, outputTokens }: Spend): Promise<void> {
  await db().modelSpend.upsert({
    where: { workspaceId_day_purpose: { workspaceId, day, purpose } },
    create: { id: newId(), workspaceId, day, purpose, calls, inputTokens, outputTokens },
    update: {
      calls: { increment: calls },
      inputTokens: { increment: inputTokens },
      outputTokens: { increment: outputTokens },
    },
  })
}

/** Calls that run side by side cannot share the last of the budget, because each first sets aside its most. */
export function dailyBudget(scope: Scope, purpose: Purpose, day: Day, dailyTokens: number): Budget {
  permit(scope, 'steward')
  const settle = async (most: Usage, used: Usage): Promise<void> => {
    const inputTokens = used.inputTokens - most.inputTokens
    const outputTokens = used.outputTokens - most.outputTokens
    await add(scope, { day, purpose, calls: 0, inputTokens, outputTokens })
    await announce(scope, { topic: 'models' })
  }
  return (most) =>
    withWorkspaceLock(scope, async () => {
      if ((await usedOn(scope, day)) + most.inputTokens + most.outputTokens > dailyTokens) return null
      await add(scope, { day, purpose, calls: 1, ...most })
      return (used: Usage) => settle(most, used)
    })
}

export async function readSpend(scope: Scope, now: Date, timeZone: string): Promise<SpendView> {
  permit(scope, 'read')
  const today = dayOf(now, timeZone)
  const rows = await db().modelSpend.findMany({
    where: { workspaceId: scope.workspaceId, day: { gt: addDays(today, -DAYS_SHOWN) } },
    omit: { id: true, workspaceId: true },
    orderBy: [{ day: 'desc' }, { purpose: 'asc' }],
  })
  const { limits } = await viewConnection(scope)
  return { today, dailyTokens: limits.dailyTokens, usedToday: await usedOn(scope, today), items: rows as Spend[] }
}
