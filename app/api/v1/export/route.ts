import { Readable } from 'node:stream'
import { route } from '@/app/api/_http/define'
import { exportWorkspace } from '@/lib/stewardship/export'

export const GET = route(
  { summary: 'Export everything', needs: 'steward', gives: ['application/jsonl'] },
  ({ scope, now }) => {
    const bytes = Readable.from(exportWorkspace(scope, now), { objectMode: false })
    return new Response(Readable.toWeb(bytes) as ReadableStream, {
      headers: {
        'content-type': 'application/jsonl; charset=utf-8',
        'content-disposition': `attachment; filename="ethogram-${now.toISOString().slice(0, 10)}.jsonl"`,
        'cache-control': 'no-store',
      },
    })
  },
)
