import { route } from '@/app/api/_http/define'
import { readConnect } from '@/lib/pipeline/connect/view'

export const GET = route({ summary: 'Read the proxy’s settings, and what has come in by each way' }, ({ scope }) =>
  readConnect(scope),
)
