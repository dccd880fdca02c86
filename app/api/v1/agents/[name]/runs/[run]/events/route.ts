import { z } from 'zod'
import { jsonBody } from '@/app/api/_http/body'
import { route } from '@/app/api/_http/define'
import { RUN_ANSWERS, runRoute } from '@/app/api/_http/runs'
import { parse } from '@/lib/common/parse'
import { pageSchema } from '@/lib/db/paging'
import { recordEvents } from '@/lib/pipeline/record-events'
import { countingRefusal } from '@/lib/pipeline/refused-events'
import { eventsSchema } from '@/lib/recorder/incoming'
import { listEvents } from '@/lib/recorder/views'

export const GET = runRoute(
  { summary: 'List a run’s events, in the chain’s order', query: pageSchema, answer: RUN_ANSWERS.events },
  ({ run, query }) => listEvents(run, query),
)

export const POST = route(
  { summary: 'Append events to a run', needs: 'record', body: eventsSchema, answer: RUN_ANSWERS.appended },
  ({ request, scope, params, now }) =>
    countingRefusal(scope, now, async () => {
      const { events } = parse(z.object({ events: z.unknown() }), await jsonBody(request))
      // They arrive when their body has: a request held open must not count toward a day that has since closed.
      return recordEvents(scope, { agent: String(params.name), run: String(params.run), events }, new Date())
    }),
)
