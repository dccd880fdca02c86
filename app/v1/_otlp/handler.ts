import { admit } from '@/app/api/_http/admit'
import { bodyBytes, gathered } from '@/app/api/_http/body'
import { type Call, handler } from '@/app/api/_http/handler'
import { described, type Route } from '@/app/api/_http/operation'
import { json } from '@/app/api/_http/respond'
import { readLimits } from '@/lib/access/limits'
import type { ErrorBody } from '@/lib/client/api'
import { EthogramError } from '@/lib/common/errors'
import { parseJson } from '@/lib/common/parse'
import { unpacked } from '@/lib/importers/gzip'
import { type Batch, batchOf } from '@/lib/importers/otlp/batch'
import { decodeRequest, type Signal } from '@/lib/importers/otlp/protobuf'
import { countSpans } from '@/lib/pipeline/traces/file-traces'
import { receiveBatch } from '@/lib/pipeline/traces/receive-batch'
import { acceptance, type Encoding, encodingOf, MEDIA_TYPES, refusal } from './answers'

const UNSUPPORTED = 'Send application/json or application/x-protobuf, plain or with Content-Encoding: gzip.'

/** The limit applies to what the body unpacks to. */
async function readBatch(request: Request, encoding: Encoding, signal: Signal): Promise<Batch> {
  const bytes = await gathered(unpacked(bodyBytes(request)), readLimits().relayMb, 'Export smaller batches.')
  return batchOf(
    encoding === 'json' ? parseJson(new TextDecoder().decode(bytes)) : decodeRequest(signal, bytes),
    signal,
  )
}

async function receiveExport({ request, scope, now }: Call, signal: Signal): Promise<Response> {
  await admit(scope, 'record')
  const encoding = encodingOf(request)
  const packing = request.headers.get('content-encoding')?.toLowerCase() || 'identity'
  if (!encoding || !['identity', 'gzip'].includes(packing)) {
    await countSpans(scope, 'unreadable', 1, now)
    return json({ error: { code: 'invalid', message: UNSUPPORTED } } satisfies ErrorBody, 415)
  }
  const batch = await readBatch(request, encoding, signal).catch(async (error: unknown) => {
    if (error instanceof EthogramError) {
      await countSpans(scope, error.code === 'too_large' ? 'too-large' : 'unreadable', 1, now)
    }
    throw error
  })
  // It arrives when its body has: a request held open must not count toward a day that has since closed.
  return acceptance(encoding, signal, await receiveBatch(scope, batch, new Date()))
}

/** An OTLP/HTTP route. It is guarded as any other, and gives its refusals in OTLP's shape. */
export function otlpRoute(signal: Signal, summary: string): Route {
  const guarded = handler((call) => receiveExport(call, signal))
  return described({ summary, needs: 'record', takes: MEDIA_TYPES, gives: MEDIA_TYPES }, async (request, context) => {
    const response = await guarded(request, context)
    if (response.ok) return response
    const { error } = (await response.json()) as ErrorBody
    // An exporter drops a batch that is answered with 500, and sends it again after 503.
    const status = response.status >= 500 ? 503 : response.status
    return refusal(encodingOf(request) ?? 'json', status, error.message, response.headers.get('retry-after'))
  })
}
