import { createResponse, type Session } from 'better-sse'
import { route } from '@/app/api/_http/define'
import { countStream } from '@/lib/access/allowance'
import { subscribe } from '@/lib/db/changes'

export const GET = route(
  { summary: 'Follow what has changed', needs: 'read-figures', gives: ['text/event-stream'] },
  async ({ request, scope }) => {
    countStream(scope, request.signal)
    let session: Session | undefined
    // Before the stream opens, so that a client that fetches again on opening misses nothing.
    const unsubscribe = await subscribe(scope, (change) => {
      if (session?.isConnected) session.push(change, 'change')
    })
    if (request.signal.aborted) unsubscribe()
    else request.signal.addEventListener('abort', unsubscribe)

    return createResponse(request, { retry: 1000 }, (connected) => {
      session = connected
    })
  },
)
