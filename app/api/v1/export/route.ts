import { route } from '@/app/api/_http/define'
import { download } from '@/app/api/_http/download'
import { exportWorkspace } from '@/lib/stewardship/export'

export const GET = route(
  { summary: 'Export everything', needs: 'steward', gives: ['application/jsonl'] },
  ({ scope, now }) =>
    download(`ethogram-${now.toISOString().slice(0, 10)}.jsonl`, 'application/jsonl', exportWorkspace(scope, now)),
)
