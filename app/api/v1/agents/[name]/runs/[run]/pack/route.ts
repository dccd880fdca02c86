import { z } from 'zod'
import { download } from '@/app/api/_http/download'
import { runRoute } from '@/app/api/_http/runs'
import { packOf } from '@/lib/recorder/pack/write'

const querySchema = z.object({ frames: z.stringbool().default(false).describe('Stewards only.') })

async function* withLineBreaks(lines: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const line of lines) yield `${line}\n`
}

export const GET = runRoute(
  { summary: 'Download a run’s evidence pack', query: querySchema, gives: ['application/jsonl'] },
  ({ scope, run, query }) =>
    download(`${run.name}.pack.jsonl`, 'application/jsonl', withLineBreaks(packOf(scope, run, query))),
)
