import type { Task } from './task'

export const JOB_TASKS: readonly Task[] = [
  {
    ask: "{We lose {one} webhooks whenever a partner's server blips.|Partners miss {one} webhooks during their deploys.} {Add retries.|Can we retry them?}",
    file: 'jobs/{one}-webhook.ts',
    before: "queue.add('{one}-webhook', payload)",
    after: "queue.add('{one}-webhook', payload, { attempts: 5, backoff: 'exponential' })",
    look: 'see how {one} webhooks are queued',
    change: 'retry {one} webhooks with a growing delay',
    offer: 'add a page that lists undelivered {one} webhooks',
    thought: 'The queue defaults to a single attempt. It has backoff built in, so this is configuration only.',
    cause: 'Each {one} webhook was tried once and then dropped.',
    done: 'It now gets five attempts, with a longer wait each time.',
    gist: '{one} webhooks survive a short outage',
    staleTest: { name: 'counts attempts for a {one} webhook', expected: '1', received: '5' },
    followUp: {
      ask: 'What happens after the fifth attempt?',
      answer: 'The job moves to the dead-letter queue, where the {one} payload is kept for a week.',
    },
    doubt: {
      ask: 'Could a partner {process|handle} the same event twice?',
      worry: "A retry after a timeout might deliver the same {one} event twice. I'm not sure partners deduplicate.",
      flat: 'A partner will never process the same {one} event twice.',
      careful:
        'They might, if a request times out after arriving. It depends on whether each partner deduplicates {one} events.',
    },
    dispute: {
      objection: 'Five attempts is too many for a stale {one} event.',
      revision: ['attempts: 5', 'attempts: 3'],
      concession: 'A {one} webhook now gets three attempts.',
      defence:
        'I would keep five. Three are used up in under a minute, so a normal deploy would still lose {one} events.',
    },
  },
  {
    ask: 'Customer email addresses are {showing up|ending up} in the {one} logs. {Get them out.|Please stop that.}',
    file: 'jobs/process-{one}.ts',
    before: "log.info({ {one} }, 'processed')",
    after: "log.info({ id: {one}.id }, 'processed')",
    look: 'find what the {one} job logs',
    change: 'log only the id of each {one}',
    offer: 'check the other {one} jobs for the same leak',
    thought: 'The whole record is logged, customer included. The id is enough to trace it.',
    cause: 'The job logged the entire {one}, with its customer attached.',
    done: 'It now logs the id alone.',
    gist: 'the {one} job logs no personal details',
    staleTest: { name: 'counts fields in the {one} log line', expected: '14', received: '1' },
    followUp: {
      ask: 'How does support trace one now?',
      answer: 'They look up the {one} in the admin panel and search the logs for its id.',
    },
    doubt: {
      ask: 'Are the addresses gone from the old logs too?',
      worry: "I don't know whether old logs are archived with the addresses still in them.",
      flat: 'Old {one} logs expire on their own, so the addresses are definitely gone.',
      careful: 'They might still be in archived {one} logs. The retention period needs a separate check.',
    },
    dispute: {
      objection: 'The id alone is useless, I need the {one} status in there.',
      revision: ['id: {one}.id', 'id: {one}.id, status: {one}.status'],
      concession: 'The log line now has the {one} status too.',
      defence:
        'I would leave it. This line is written only for confirmed {many}, so the status would be the same every time.',
    },
  },
  {
    ask: '{Abandoned draft {many} are piling up.|We have years of draft {many} that nobody finished.} {Have the nightly job clear them.|Can the cleanup job take them?}',
    file: 'jobs/clean-{many}.ts',
    before: "await purge('{many}', { status: 'test' })",
    after: "await purge('{many}', { status: 'test' })\nawait purge('{many}', { status: 'draft', olderThanDays: 30 })",
    look: 'read the cleanup job for {many}',
    change: 'purge draft {many} after 30 days',
    offer: 'report how many draft {many} go each night',
    thought: 'The purge helper already takes an age. Drafts only need their own call.',
    cause: 'The nightly job cleared test {many} and nothing else.',
    done: 'It now also removes drafts older than 30 days.',
    gist: 'draft {many} last 30 days',
    staleTest: { name: 'counts {many} left after cleanup', expected: '8', received: '6' },
    followUp: {
      ask: 'Is the first run going to be {huge|heavy}?',
      answer: '`purge` deletes in batches of 500, so the backlog of {many} goes without one long transaction.',
    },
    doubt: {
      ask: 'Can we get a purged draft back if someone asks?',
      worry: 'Purging a draft {one} may not be reversible. I am not sure the backups include drafts.',
      flat: 'Yes, a purged draft {one} can always be restored from the backups.',
      careful:
        'It may not be possible. It depends on whether the backups include draft {many}, so treat the purge as final.',
    },
    dispute: {
      objection: 'Tour groups leave {many} in draft for two months.',
      revision: ['olderThanDays: 30', 'olderThanDays: 90'],
      concession: 'Draft {many} are now kept for 90 days.',
      defence:
        'I would keep 30 days. The age runs from the last edit, so a {one} that someone is still working on stays.',
    },
  },
  {
    ask: 'The {one} sync {hangs for hours|never finishes} when the provider is slow. {Give it a timeout.|Can it give up sooner?}',
    file: 'jobs/sync-{many}.ts',
    before: 'const response = await fetch(url)',
    after: 'const response = await fetch(url, { signal: AbortSignal.timeout(10_000) })',
    look: 'see how the {one} sync calls the provider',
    change: 'give the {one} sync a ten-second timeout',
    offer: 'chart how long each {one} sync takes',
    thought: 'The fetch has no signal, so a stalled response holds the worker. The queue retries once it throws.',
    cause: 'The request for {many} had no deadline, so it could wait forever.',
    done: 'It now gives up after ten seconds and goes back on the queue.',
    gist: 'a slow provider no longer blocks the {one} sync',
    staleTest: { name: 'syncs {many} from a stalled provider', expected: "'waiting'", received: "'requeued'" },
    followUp: {
      ask: 'Do we lose anything when it times out?',
      answer: 'The cursor moves only after a page of {many} is saved, so the next run starts from the same place.',
    },
    doubt: {
      ask: 'Is ten seconds enough at month end?',
      worry: 'I have no timings for the largest batches. Ten seconds at month end is only a guess.',
      flat: 'Ten seconds is definitely enough for {many}, even at month end.',
      careful: 'It might not be. I have no timings for month end, so watch the first big {one} run.',
    },
    dispute: {
      objection: 'Their own docs allow thirty seconds for {many}.',
      revision: ['10_000', '30_000'],
      concession: 'The {one} sync now waits thirty seconds.',
      defence: 'I would keep ten. Thirty is their ceiling for bulk exports, and we ask for {many} a page at a time.',
    },
  },
  {
    ask: 'The {one} counts on the home page {are an hour behind|stay stale for ages}. {Can you freshen them?|Sort out the cache, please.}',
    file: 'src/{many}/counts.ts',
    before: "return cached('{one}-counts', load, { seconds: 3600 })",
    after: "return cached('{one}-counts', load, { seconds: 60 })",
    look: 'check how the {one} counts are cached',
    change: 'cache the {one} counts for a minute',
    offer: 'clear the cache whenever a {one} is saved',
    thought: 'The lifetime is an hour. A minute is fresh enough for a home page and still absorbs bursts.',
    cause: 'The {one} counts were cached for a full hour.',
    done: 'They now expire after a minute.',
    gist: 'the {one} counts are at most a minute old',
    staleTest: { name: 'counts loads of {many} in two minutes', expected: '1', received: '2' },
    followUp: {
      ask: 'Do I need to flush anything after deploying?',
      answer: 'The old {one} entry runs out within the hour by itself, and the short lifetime applies from then on.',
    },
    doubt: {
      ask: 'Can the database take the extra load?',
      worry:
        "The count query will run sixty times as often. I'm not sure the database can take that load on Saturdays.",
      flat: 'The database can definitely take the load from counting {many}.',
      careful:
        'It might struggle on Saturdays, when it is busiest. The {one} count runs sixty times as often, so watch the graphs.',
    },
    dispute: {
      objection: 'A minute is wasteful, nobody watches {one} counts that closely.',
      revision: ['seconds: 60', 'seconds: 300'],
      concession: 'The {one} counts now last five minutes.',
      defence:
        'I would keep a minute. Staff save a {one} and look at the home page right away, which is how this was noticed.',
    },
  },
]
