import { readLimits } from '@/lib/access/limits'
import { EthogramError } from '@/lib/common/errors'
import { parseJson } from '@/lib/common/parse'
import { type Bytes, unpacked } from '@/lib/importers/gzip'

export async function* bodyBytes({ body }: Request): Bytes {
  try {
    // Left open on an early exit, so that the refusal can still be delivered.
    if (body) yield* body.values({ preventCancel: true })
  } catch (cause) {
    throw new EthogramError('invalid', 'The upload was cut off before its end.', { cause })
  }
}

const limitInWords = (mb: number): string => (mb < 1 ? `${Math.round(mb * 1024)} KB` : `${mb} MB`)

/** Gathers bytes, or refuses them with `tooLarge` as soon as they pass the limit. */
export async function gathered(bytes: Bytes, maxMb: number, tooLarge: string): Promise<Buffer> {
  const pieces: Uint8Array[] = []
  let length = 0
  for await (const piece of bytes) {
    length += piece.length
    if (length > maxMb * 1024 * 1024) {
      throw new EthogramError('too_large', `The body is over ${limitInWords(maxMb)}. ${tooLarge}`)
    }
    pieces.push(piece)
  }
  return Buffer.concat(pieces)
}

/** A JSON body, plain or gzipped. The limit applies to what it unpacks to. */
export async function jsonBody(request: Request): Promise<unknown> {
  const body = await gathered(unpacked(bodyBytes(request)), readLimits().bodyMb, 'Send it in parts, or as an import.')
  return parseJson(new TextDecoder().decode(body))
}
