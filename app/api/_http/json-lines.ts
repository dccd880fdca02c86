import { countFailure } from '@/lib/common/failures'

type Producer = (send: (line: object) => void, hungUp: AbortSignal) => Promise<void>

/** Streams what `produce` sends. If the caller hangs up, `produce` is told, and still runs to its end. */
export function jsonLines(request: Request, produce: Producer): Response {
  const cancelled = new AbortController()
  const body = new ReadableStream<string>({
    start(controller) {
      const send = (line: object): void => {
        if (!cancelled.signal.aborted) controller.enqueue(`${JSON.stringify(line)}\n`)
      }
      produce(send, AbortSignal.any([request.signal, cancelled.signal]))
        .catch((error: unknown) => countFailure('stream', error))
        .finally(() => cancelled.signal.aborted || controller.close())
    },
    cancel: () => cancelled.abort(),
  })
  return new Response(body.pipeThrough(new TextEncoderStream()), {
    headers: {
      'content-type': 'application/jsonl; charset=utf-8',
      'cache-control': 'no-store, no-transform',
      'x-content-type-options': 'nosniff',
      // Keeps nginx from holding the lines back.
      'x-accel-buffering': 'no',
    },
  })
}
