import { download } from '@/app/api/_http/download'
import { runRoute } from '@/app/api/_http/runs'
import { checkpointLine } from '@/lib/recorder/pack/lines'

export const GET = runRoute({ summary: 'Download a run’s length and head, to keep elsewhere' }, ({ run }) =>
  download(`${run.name}.checkpoint.json`, 'application/json', [`${checkpointLine(run)}\n`]),
)
