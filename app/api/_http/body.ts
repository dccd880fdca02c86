import { EthogramError } from '@/lib/common/errors'
import { parseJson } from '@/lib/common/parse'
import { type Bytes, unpacked } from '@/lib/importers/gzip'

const MAX_JSON_MB = 16

export async function* bodyBytes({ body }: Request): Bytes {
  try {
    // Left open on an early exit, so that the refusal can still be delivered.
    if (body) yield* body.values({ preventCancel: true })
  } catch (cause) {
    throw new EthogramError('invalid', 'The upload was cut off before its end.', { cause })
  }
}

/** A JSON body, plain or gzipped. The limit applies to what it unpacks to. */
export async function jsonBody(request: Request): Promise<unknown> {
  const pieces: Uint8Array[] = []
  let length = 0
  for await (const piece of unpacked(bodyBytes(request))) {
    length += piece.length
    if (length > MAX_JSON_MB * 1024 * 1024) {
      throw new EthogramError('too_large', `The body is over ${MAX_JSON_MB} MB. Send it in parts, or as an import.`)
    }
    pieces.push(piece)
  }
  return parseJson(new TextDecoder().decode(Buffer.concat(pieces)))
}
