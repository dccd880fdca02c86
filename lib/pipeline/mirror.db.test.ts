import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { takeTallies } from '@/lib/common/failures'
import { drainOutbox } from '@/lib/recorder/mirror/drain'
import { readMirror } from '@/lib/recorder/mirror/store'
import { readRun } from '@/lib/recorder/views'
import { RecorderWorkspace } from '@/test/recorder-workspace'
import { aside, contradicted, turnOf } from '@/test/runs'
import { curate } from './curate'
import { readHealth } from './health/health'
import { changeMirror } from './mirror'

/** A workspace that mirrors to a collector of the test's own, which answers as `collector.status` says. */
async function mirrored() {
  const collector = { status: 200, spans: [], requests: [] }
  const server = createServer(async (request, response) => {
    const body = await json(request)
    collector.requests.push(`${request.url} ${request.headers.authorization}`)
    if (collector.status === 'hang up') return request.socket.destroy()
    if (collector.status === 200) collector.spans.push(...body.resourceSpans[0].scopeSpans[0].spans)
    response.writeHead(collector.status, { location: '/elsewhere' }).end('{}')
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close())

  const ada = await RecorderWorkspace.create()
  const owner = { ...ada.scope, actor: { ...ada.scope.actor, ownsInstance: true } }
  await changeMirror(owner, { url: `http://127.0.0.1:${server.address().port}`, authorization: 'Bearer k' }, ada.now)
  return { ada, owner, collector, drain: () => drainOutbox(ada.scope, ada.now) }
}

test('each event becomes one span beneath its parent, with no payload', async () => {
  const { ada, collector, drain } = await mirrored()
  await ada.send(turnOf(1, contradicted))
  expect(await ada.jobs()).toContain('drain-mirror')
  expect(await readMirror(ada.scope)).toMatchObject({ waiting: 9, hasAuthorization: true })
  await drain()
  await ada.send(turnOf(2))
  await drain()
  expect(await drain()).toBeNull()

  const { spans, requests } = collector
  expect(requests).toEqual(['/v1/traces Bearer k', '/v1/traces Bearer k'])
  expect(new Set(spans.map(({ spanId }) => spanId)).size).toBe(18)
  expect(spans).toHaveLength(18)
  expect(spans[8]).toMatchObject({
    name: 'TURN_CLOSED',
    parentSpanId: spans[7].spanId,
    traceId: expect.stringMatching(/^[0-9a-f]{32}$/),
  })
  expect(spans[8].attributes).toContainEqual({ key: 'ethogram.turn.state', value: { stringValue: 'contradicted' } })
  expect((await ada.pack()).join()).toContain('The service answers')
  expect(JSON.stringify(spans)).not.toContain('The service answers')
  expect((await ada.snapshot()).observationStatus.otelMirror).toBe('observed')
})

const events = [...turnOf(1), aside('score', 'SCORECARD_ISSUED', { outcome: 'success' })]

test.each([
  ['14.2 exporter failure does not change liveness', 500],
  ['14.3 OTLP failure does not alter local evidence', 'hang up'],
  ['14.5.2 exporter status does not change episode success', 400],
  ['14.5.8 a telemetry outage destroys no record, and a redirect is not followed', 307],
])('%s', async (_name, status) => {
  const { ada, collector, drain } = await mirrored()
  await ada.send(events)
  const record = async () => [await readRun(await ada.run()), await ada.pack(), await ada.snapshot()]
  const before = await record()
  expect(before[0]).toMatchObject({ outcome: 'success', turns: [{ live: true, state: 'supported' }] })

  collector.status = status
  const waits = [(await drain()) - ada.now, (await drain()) - ada.now]
  expect(waits).toEqual([5000, 10_000])
  expect(collector.requests).toHaveLength(2)
  expect(await readMirror(ada.scope)).toMatchObject({ waiting: 10, problem: expect.stringContaining('collector') })
  expect(await record()).toEqual(before)

  collector.status = 200
  await drain()
  expect(collector.spans).toHaveLength(10)
  expect(await readMirror(ada.scope)).toMatchObject({ waiting: 0, problem: null })
})

test('a failing mirror is counted, and is on the Health page until it recovers', async () => {
  const { ada, collector, drain } = await mirrored()
  const finding = async () => (await readHealth(ada.scope, ada.now)).findings.find(({ key }) => key === 'mirror')
  await ada.send(events)
  takeTallies()
  collector.status = 500
  await drain()
  expect(takeTallies()).toMatchObject([{ site: 'mirror', cause: 'status-500', count: 1 }])
  expect(await finding()).toMatchObject({
    title: expect.stringContaining('10 events'),
    advice: expect.stringContaining('500'),
  })

  collector.status = 200
  await drain()
  expect(await finding()).toBeUndefined()
})

test('a deleted run leaves the outbox, and only the instance’s owner sets the address', async () => {
  const { ada, owner, collector, drain } = await mirrored()
  await ada.send(events)
  expect(await readMirror(ada.scope)).toMatchObject({ waiting: 10 })
  await curate(ada.scope, [{ kind: 'run', id: (await ada.run()).id }], ada.now)
  expect([await drain(), collector.requests]).toEqual([null, []])
  const steward = { ...owner, actor: { ...owner.actor, ownsInstance: false } }
  await expect(changeMirror(steward, null, ada.now)).rejects.toMatchObject({ code: 'forbidden' })
  expect(await changeMirror(owner, null, ada.now)).toMatchObject({ url: null })
})
