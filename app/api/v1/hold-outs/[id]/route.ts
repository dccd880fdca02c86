import { itemHandler } from '@/app/api/_http/handler'
import { readHoldOut } from '@/lib/research/hold-out/study'

export const GET = itemHandler(({ scope, id }) => readHoldOut(scope, id))
