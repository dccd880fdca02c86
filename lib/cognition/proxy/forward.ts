import { once } from 'node:events'
import { request as httpRequest, type IncomingMessage } from 'node:http'
import { request as httpsRequest } from 'node:https'
import { pipeline, type Readable, type Transform } from 'node:stream'
import { createBrotliDecompress, createUnzip } from 'node:zlib'

/** These describe one hop, or Ethogram's own origin, and not the call. */
const HOP_BY_HOP = 'connection|keep-alive|te|trailer|transfer-encoding|upgrade|proxy-.*'
const NOT_SENT = new RegExp(
  `^(${HOP_BY_HOP}|host|expect|content-length|cookie|origin|referer|x-forwarded-.*|x-ethogram-.*)$`,
)
const NOT_RETURNED = new RegExp(
  `^(${HOP_BY_HOP}|content-(encoding|length)|set-cookie|x-middleware-.*|alt-svc|strict-transport-security|access-control-.*)$`,
)

const INFLATERS = new Map<string | undefined, () => Transform>([
  ['gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
])

const BODILESS_STATUSES = [204, 205, 304]

export interface Call {
  url: URL
  method: string
  headers: Headers
  body: Buffer
  /** The caller has gone. */
  signal: AbortSignal
}

/** Hears the answer's bytes as they pass. */
export interface Tap {
  add(bytes: Buffer): void
  /** `whole` is false if either side hung up first. */
  end(whole: boolean): void
}

/** Node's `fetch` would follow redirects with the key, and give up on a model that thinks for long. */
async function send({ url, method, headers, body, signal }: Call): Promise<IncomingMessage> {
  const sent = Object.fromEntries([...headers].filter(([name]) => !NOT_SENT.test(name)))
  const request = (url.protocol === 'https:' ? httpsRequest : httpRequest)(url, {
    method,
    signal,
    // The copy must be readable as it passes, and a compressor would hold back a stream.
    headers: { ...sent, 'accept-encoding': 'identity', ...(body.length > 0 && { 'content-length': body.length }) },
  })
  // Once the answer has begun, its own stream reports a failure.
  request.on('error', () => undefined).end(body)
  const [answer] = await once(request, 'response')
  return answer
}

function headersOf({ headersDistinct }: IncomingMessage): Headers {
  const headers = new Headers()
  for (const [name, values = []] of Object.entries(headersDistinct)) {
    if (!NOT_RETURNED.test(name)) for (const value of values) headers.append(name, value)
  }
  // A page that the upstream answers with must not run as one of Ethogram's.
  headers.set('content-security-policy', 'sandbox')
  return headers
}

/** Next.js drops Content-Encoding from any answer, so one that came compressed unasked must go on inflated. */
function inflated(answer: IncomingMessage): Readable {
  const inflater = INFLATERS.get(answer.headers['content-encoding']?.toLowerCase())
  // A failure reaches whoever reads the stream.
  return inflater ? pipeline(answer, inflater(), () => undefined) : answer
}

function relay(answer: Readable, tap: Tap | null): ReadableStream<Uint8Array> {
  const pieces: AsyncIterator<Buffer> = answer[Symbol.asyncIterator]()
  let ended = false
  function end(whole: boolean): void {
    if (!ended) tap?.end(whole)
    ended = true
  }
  answer.once('error', () => end(false))

  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await pieces.next()
      if (done) {
        end(true)
        return controller.close()
      }
      tap?.add(value)
      controller.enqueue(value)
    },
    cancel() {
      end(answer.readableEnded)
      answer.destroy()
    },
  })
}

/** Passes a call on and its answer back, byte for byte. Rejects only if no answer began. */
export async function forward(call: Call, tapFor: (status: number) => Tap | null): Promise<Response> {
  const answer = await send(call)
  const init = { status: answer.statusCode ?? 502, headers: headersOf(answer) }
  if (!BODILESS_STATUSES.includes(init.status)) return new Response(relay(inflated(answer), tapFor(init.status)), init)
  answer.resume()
  return new Response(null, init)
}
