import { itemHandler } from '@/app/api/_http/handler'
import { readRound } from '@/lib/consolidation/proposals/views'

export const GET = itemHandler(({ scope, id, now }) => readRound(scope, id, now))
