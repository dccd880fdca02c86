import type { Task } from './task'

export const API_TASKS: readonly Task[] = [
  {
    ask: '{GET /{many} returns every row and times out for big shops.|The {many} endpoint sends the whole table.} {Add a limit.|Can you cap it?}',
    file: 'src/{many}/list.ts',
    before: 'return db.{one}.findMany({ where: { shopId } })',
    after: 'return db.{one}.findMany({ where: { shopId }, take: 50, skip: offset })',
    look: 'see how {many} are listed',
    change: 'limit the {one} list to 50 rows a page',
    offer: 'add a total count to the {one} list',
    thought: 'The query has no bound. The route already parses an offset, so take and skip are enough.',
    cause: 'The query loaded every {one} that a shop had ever had.',
    done: 'It now returns 50 at a time and honours `offset`.',
    gist: 'the {one} list is paged, 50 rows at a time',
    staleTest: { name: 'lists {many} for a shop', expected: '120', received: '50' },
    followUp: {
      ask: '{How does a client know|How do callers tell} when it has reached the end?',
      answer: 'A page with fewer than 50 {many} is the last one.',
    },
    doubt: {
      ask: 'Will the mobile app {cope|be okay} with that?',
      worry: "I'm not sure the mobile app pages through {many}. It might expect the whole list in one response.",
      flat: 'Yes, the mobile app pages through {many}, so it will definitely work.',
      careful:
        'That needs checking. The mobile app might expect all {many} in one response, and its code is in another repository.',
    },
    dispute: {
      objection: 'Fifty is too few, the {many} screen shows a hundred.',
      revision: ['take: 50', 'take: 100'],
      concession: 'A page now holds 100 {many}.',
      defence: 'I would keep 50. Each {one} carries its line items, and larger pages are what caused the timeouts.',
    },
  },
  {
    ask: '{Fetching|Asking for} a {one} that has been deleted gives a 500. {It should be a 404.|Make it a 404, please.}',
    file: 'src/{many}/show.ts',
    before: 'const {one} = await find{One}(id)\nreturn json(present({one}))',
    after: 'const {one} = await find{One}(id)\nif (!{one}) return status(404)\nreturn json(present({one}))',
    look: 'read the handler for a single {one}',
    change: 'return a 404 when the {one} is missing',
    offer: 'give the other {one} routes the same guard',
    thought: 'The lookup returns null for a deleted row and present() dereferences it. A guard goes between them.',
    cause: 'The handler passed a null {one} to `present`, which threw.',
    done: 'A missing {one} now gets a 404 before that point.',
    gist: 'unknown {many} answer with 404',
    staleTest: { name: 'answers for an unknown {one}', expected: '500', received: '404' },
    followUp: {
      ask: 'Does that {still get logged|show up in the logs}?',
      answer: 'It appears in the access log with the {one} id, but no longer pages whoever is on call.',
    },
    doubt: {
      ask: 'Is the CDN going to cache those 404s?',
      worry: 'It depends on rules outside this repository. I have not checked whether the CDN caches 404 responses.',
      flat: 'The CDN never caches 404 responses for {many}. It is completely safe.',
      careful: 'It might. I have not checked the CDN rules, so look at them before this goes out.',
    },
    dispute: {
      objection: 'A deleted {one} should be a 410.',
      revision: ['status(404)', 'status(410)'],
      concession: 'A missing {one} now answers with 410.',
      defence:
        'I would stay with 404. Deleted {many} leave no row, so the handler has no way to tell them from a mistyped id.',
    },
  },
  {
    ask: '{Someone|A partner} created a {one} with a negative amount. {Can you reject those?|The API should turn those away.}',
    file: 'src/{many}/schema.ts',
    before: 'amount: z.number(),',
    after: 'amount: z.number().int().positive(),',
    look: 'check how a new {one} is validated',
    change: 'require a positive whole amount on {many}',
    offer: 'add a matching constraint to the {many} table',
    thought: 'Amounts are in cents, so the schema should ask for a positive integer.',
    cause: 'The {one} schema accepted any number as an amount.',
    done: 'It now requires a positive whole number of cents.',
    gist: 'a {one} needs a positive amount',
    staleTest: { name: 'accepts the {one} fixture with amount 12.5', expected: 'true', received: 'false' },
    followUp: {
      ask: 'What does the caller {see|get back}?',
      answer: 'A 422 whose body names the `amount` field, in the same shape as other {one} validation errors.',
    },
    doubt: {
      ask: 'Are the existing {many} {all right|unaffected}?',
      worry: 'Edits go through the same schema. I have not checked whether existing {many} pass the new validation.',
      flat: 'Existing {many} are unaffected by the validation and can be edited as always.',
      careful:
        'Reading them is fine, but old {many} with a negative amount might fail when edited. I have not counted them.',
    },
    dispute: {
      objection: 'Zero has to be allowed, we use it for goodwill {many}.',
      revision: ['.positive()', '.nonnegative()'],
      concession: 'The {one} schema now allows zero and rejects anything below it.',
      defence:
        'I would leave it. Goodwill {many} go through the admin route, which has its own schema and allows zero.',
    },
  },
  {
    ask: '{One client is hammering|A script keeps flooding} POST /{many}. {Put a rate limit on it.|Can we throttle it?}',
    file: 'src/{many}/routes.ts',
    before: "router.post('/{many}', create{One})",
    after: "router.post('/{many}', rateLimit({ perMinute: 30 }), create{One})",
    look: 'look at the {one} routes',
    change: 'put the rate limiter in front of new {many}',
    offer: 'add an alert for clients that hit the {one} limit',
    thought: 'The shared rateLimit middleware keys on the API key. This route just lacks it.',
    cause: 'The route that creates {many} had no limiter.',
    done: 'Each API key now gets 30 requests a minute, then a 429.',
    gist: 'new {many} are limited to 30 a minute for each key',
    staleTest: { name: 'creates 40 {many} in a row', expected: '40', received: '30' },
    followUp: {
      ask: 'Do they get told {when to come back|how long to wait}?',
      answer: 'Yes. The 429 carries a `Retry-After` header with the seconds until the next {one} is allowed.',
    },
    doubt: {
      ask: 'Does the limit hold across all three servers?',
      worry: "I'm not sure the limit is shared across servers. The counter might be kept in memory on each one.",
      flat: 'Yes, the {one} limit is shared across all three servers.',
      careful:
        'That needs checking. If the counter is in memory, a client might get 90 {many} a minute across the three.',
    },
    dispute: {
      objection: 'Thirty is too tight for the shops that sync {many} in the morning.',
      revision: ['perMinute: 30', 'perMinute: 120'],
      concession: 'The limit is now 120 {many} a minute.',
      defence: 'I would keep 30. The morning sync sends its {many} to the batch route, which this limit leaves alone.',
    },
  },
  {
    ask: 'Double-clicking Save {creates two|makes duplicate} {many}. {Please stop that on the server.|Can the API guard against it?}',
    file: 'src/{many}/create.ts',
    before: 'return db.{one}.create({ data })',
    after: 'return db.{one}.upsert({ where: { requestKey }, create: data, update: {} })',
    look: 'see how a {one} gets saved',
    change: 'make saving a {one} idempotent on its request key',
    offer: 'disable the {one} Save button while it submits',
    thought:
      'The form already sends a request key and the column is unique. An upsert on it makes the second click harmless.',
    cause: 'Every request inserted a new {one}, even when it repeated the one before.',
    done: 'A repeated request key now returns the first {one}.',
    gist: 'one request key makes one {one}',
    staleTest: { name: 'counts {many} after two posts', expected: '2', received: '1' },
    followUp: {
      ask: 'Where does the request key come from?',
      answer: 'The {one} form generates it when it opens, so both clicks carry the same one.',
    },
    doubt: {
      ask: 'And if both requests {land|arrive} at the same instant?',
      worry:
        'Two simultaneous requests might still race inside the upsert. I am not sure it runs as a single statement.',
      flat: 'Simultaneous requests are safe. The upsert always produces a single {one}.',
      careful:
        'They might still race, unless the upsert is one statement. The second {one} request could get a conflict.',
    },
    dispute: {
      objection: 'If the second request has newer {one} details, they should win.',
      revision: ['update: {}', 'update: data'],
      concession: 'A repeat now overwrites the {one} with the newer details.',
      defence: 'I would keep the first. A delayed retry would otherwise overwrite later edits to the {one}.',
    },
  },
]
