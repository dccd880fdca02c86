import { route } from '@/app/api/_http/define'
import { changeMirror } from '@/lib/pipeline/mirror'
import { mirrorSchema, readMirror } from '@/lib/recorder/mirror/store'

export const GET = route({ summary: 'Read the state of the runs’ OTLP mirror' }, ({ scope }) => readMirror(scope))

export const PUT = route(
  { summary: 'Mirror runs to an OTLP collector', needs: 'instance', body: mirrorSchema },
  async ({ scope, body, now }) => changeMirror(scope, await body(), now),
)

export const DELETE = route({ summary: 'Switch the mirror off', needs: 'instance' }, ({ scope, now }) =>
  changeMirror(scope, null, now),
)
