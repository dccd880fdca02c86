import { handler } from '@/app/api/_http/handler'
import { readConnect } from '@/lib/pipeline/connect/view'

export const GET = handler(({ scope }) => readConnect(scope))
