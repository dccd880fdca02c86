import { Readable } from 'node:stream'
import { handler } from '@/app/api/_http/handler'
import { exportWorkspace } from '@/lib/stewardship/export'

export const GET = handler(({ scope, now }) => {
  const bytes = Readable.from(exportWorkspace(scope, now), { objectMode: false })
  return new Response(Readable.toWeb(bytes) as ReadableStream, {
    headers: {
      'content-type': 'application/jsonl; charset=utf-8',
      'content-disposition': `attachment; filename="ethogram-${now.toISOString().slice(0, 10)}.jsonl"`,
      'cache-control': 'no-store',
    },
  })
})
