import { describe, expect, test } from 'vitest'
import { HANDOFF_PRODUCER } from '@/lib/client/sdk/events'
import { parse } from '@/lib/common/parse'
import { db } from '@/lib/db/client'
import { declarationSchema, readDeclaration } from '@/lib/recorder/declaration'
import { faultInSnapshot } from '@/lib/recorder/snapshot/reproduce'
import { listSnapshots, readSnapshot } from '@/lib/recorder/snapshot/store'
import { compareRuns, listChanges, listEvents, listRuns, readFrame, readRun, readTurn } from '@/lib/recorder/views'
import { RecorderWorkspace } from '@/test/recorder-workspace'
import { aside, contradicted, turnOf } from '@/test/runs'
import { columnsHolding } from '@/test/search-store'
import { curate, previewCuration } from './curate'
import { declare, recordEvents } from './record-events'

const ALL = { limit: 500 }
const as = (scope, actor) => ({ ...scope, actor: { name: 'someone', ...actor } })

describe('the record', () => {
  test('takes a turn in pieces, and an id that is sent again adds nothing', async () => {
    const ada = await RecorderWorkspace.create()
    const events = turnOf(1)
    await ada.send(events.slice(0, 6))
    expect((await readRun(await ada.run())).turns).toMatchObject([{ live: false, state: 'not_observed' }])
    const whole = await ada.send([...events, events[8]])
    expect(whole).toMatchObject({ added: 3, length: 9 })
    expect(await ada.send(events)).toEqual({ ...whole, added: 0 })
    expect((await readRun(await ada.run())).turns).toMatchObject([{ live: true, verified: true, closed: true }])
  })

  test('refuses a whole request with the reason, and stores none of it', async () => {
    const ada = await RecorderWorkspace.create()
    const [first] = turnOf(1)
    await ada.send([first])
    const fine = aside('fine', 'BODY_REPORTED', {})
    const refused = [
      [{ ...first, id: 'x', parents: ['nobody'] }, 'invalid', /"x" is refused: its parent "nobody" is unknown/],
      [{ ...first, id: 'x', parents: ['x'] }, 'invalid', /parent "x" is unknown/],
      [{ ...first, payload: { other: 1 } }, 'conflict', /its "payload" differs/],
      [{ ...first, producer: 'other' }, 'conflict', /its "producer" differs/],
      [{ ...first, frame: 'raw' }, 'conflict', /its "frame" differs/],
      [{ ...fine, turn: 3 }, 'conflict', /its "turn" differs/],
      [{ ...first, id: 'x', turn: undefined }, 'invalid', /needs the turn’s number/],
      [{ ...first, id: 'x', turn: 2 ** 31 }, 'invalid', /events\[1\]\.turn/],
      [{ ...first, id: 'x', type: 'PAYLOAD_ERASED' }, 'invalid', /events\[1\]\.type/],
      [{ ...first, id: 'x\0' }, 'invalid', /control characters/],
      [{ ...first, id: 'x', at: 'yesterday' }, 'invalid', /Give a time/],
      [aside('x', 'SCORECARD_ISSUED', { outcome: 'success' }, HANDOFF_PRODUCER), 'invalid', /no say over SCORECARD/],
      [{ ...first, id: 'x', type: 'MOTOR_LEASE_ISSUED', producer: 'ethogram:snapshot' }, 'invalid', /no authority/],
    ]
    for (const [event, code, message] of refused) {
      await expect(ada.send([fine, event])).rejects.toMatchObject({ code, message: expect.stringMatching(message) })
    }
    await expect(ada.send([{ ...first, parents: ['nobody'] }], 'second')).rejects.toThrow()
    expect((await listRuns(ada.scope, await ada.agent(), ALL)).items).toMatchObject([{ name: 'first', length: 1 }])
  })

  test('keeps awkward payloads exactly, and masks secrets before it commits to them', async () => {
    const ada = await RecorderWorkspace.create()
    const token = `ghp_${'z9Y8x7W6v5U4'.repeat(3)}`
    const payloads = [{ action: 'a\0b \u2028 🙂', 10: 1e21, 9: 0.1 + 0.2 }, null, 0, 'text', { log: token }]
    const events = payloads.map((payload, turn) => ({ ...aside(`"{${turn}},\\`, 'DISPATCH_ATTEMPTED', payload), turn }))
    await ada.send(events)
    const stored = (await listEvents(await ada.run(), ALL)).items.map(({ payload }) => payload)
    expect(stored).toEqual(payloads.with(-1, { log: '[masked GitHub token]' }))
    expect(await ada.verify()).toMatchObject({ whole: true })
    await ada.workspace.change({ maskSecrets: false })
    expect(await ada.send(events)).toMatchObject({ added: 0 })
  })

  test('stays one chain under writers that race', async () => {
    const ada = await RecorderWorkspace.create()
    await Promise.all([1, 2, 3, 1, 2, 3].map((turn) => ada.send(turnOf(turn))))
    expect(await ada.verify()).toMatchObject({ whole: true, length: 27, verified: 3 })
  })

  test('cannot be updated, shortened or rewound, even by SQL', async () => {
    const ada = await RecorderWorkspace.create()
    await ada.send(turnOf(1, { opened: { frame: 'raw' } }))
    const where = { runId: (await ada.run()).id }
    const attempts = [
      () => db().runEvent.updateMany({ where, data: { producer: 'someone' } }),
      () => db().runPayload.updateMany({ where, data: { json: '{}' } }),
      () => db().runFrame.updateMany({ where, data: { json: '{}' } }),
      () => db().runEvent.deleteMany({ where: { ...where, sequence: 9 } }),
      () => db().run.update({ where: { id: where.runId }, data: { length: 8 } }),
    ]
    for (const attempt of attempts) await expect(attempt()).rejects.toThrow(/append-only/)
    expect(await ada.verify()).toMatchObject({ whole: true, length: 9 })

    await db().runPayload.deleteMany({ where: { ...where, sequence: 4 } })
    expect(await ada.verify()).toMatchObject({ whole: false, event: '1-ticket' })
  })

  test('keeps frames from views and packs, and gives them to a steward who asks', async () => {
    const ada = await RecorderWorkspace.create()
    await ada.send(turnOf(1, { opened: { frame: { screen: 'private pixels' } } }))
    const run = await ada.run()
    expect(await readFrame(ada.scope, run, 1)).toEqual({ frame: { screen: 'private pixels' } })
    expect((await ada.pack({ frames: true })).join()).toContain('private pixels')
    expect(await ada.verify({ frames: true })).toMatchObject({ whole: true })
    expect(JSON.stringify([await ada.pack(), await readTurn(run, 1), await listEvents(run, ALL)])).not.toContain(
      'pixels',
    )
    await expect(readFrame(as(ada.scope, { role: 'watcher' }), run, 1)).rejects.toMatchObject({ code: 'forbidden' })
  })
})

describe('deletion', () => {
  test('of a payload destroys its content and salt, and the chain says so and still verifies', async () => {
    const ada = await RecorderWorkspace.create()
    const events = turnOf(1, { ticket: { payload: { expected: 'marmalade sky' }, frame: 'marmalade frame' } })
    const before = await ada.send(events)
    const { payloadId } = (await readTurn(await ada.run(), 1)).events[3]
    const { salt } = await db().runPayload.findUniqueOrThrow({ where: { id: payloadId } })
    const items = [{ kind: 'payload', id: payloadId }]
    expect((await previewCuration(ada.scope, items, ada.now)).counts).toEqual({ payload: 1 })
    expect(await columnsHolding('marmalade')).toEqual(['RunFrame.json', 'RunPayload.json', 'RunTurn.record'])

    await curate(ada.scope, [...items, ...items], ada.now)
    expect(await ada.send(events)).toMatchObject({ added: 0, length: 10 })
    expect([await columnsHolding('marmalade'), await columnsHolding(salt)]).toEqual([[], []])
    expect(await ada.verify({ frames: true }, before)).toMatchObject({ whole: true, erased: ['1-ticket'], verified: 1 })
    expect((await readRun(await ada.run())).asides).toMatchObject([
      { type: 'PAYLOAD_ERASED', parents: ['1-ticket'], payloadId: null },
    ])
  })

  test.each(['run', 'agent', 'workspace'])('of a %s leaves nothing, and the run does not come back', async (kind) => {
    const ada = await RecorderWorkspace.create()
    const events = turnOf(1, { ticket: { payload: { expected: `quince ${kind}` } } })
    await ada.send(events, `quince ${kind}`)
    expect(await columnsHolding(`quince ${kind}`)).toContain('Run.name')
    const ids = { run: (await ada.run(`quince ${kind}`)).id, agent: (await ada.agent()).id }
    expect((await curate(ada.scope, [{ kind, id: ids[kind] }], ada.now)).counts).toMatchObject({ run: 1 })
    await expect(ada.send(events, `quince ${kind}`)).rejects.toMatchObject({ code: 'deleted' })
    expect(await columnsHolding(`quince ${kind}`)).toEqual([])
  })

  test('of the import that created an agent keeps that agent’s runs', async () => {
    const ada = await RecorderWorkspace.create()
    const { id } = await ada.workspace.import([{ agent: 'ada', messages: [{ role: 'assistant', content: 'Hello.' }] }])
    await ada.send(turnOf(1))
    await curate(ada.scope, [{ kind: 'import', id }], ada.now)
    expect(await ada.verify()).toMatchObject({ whole: true, length: 9 })
  })
})

describe('the observatory', () => {
  const overruled = { candidates: { payload: { candidates: ['force', 'deploy'] } } }
  const eighty = (odd) => Array.from({ length: 80 }, (_, turn) => turnOf(turn + 1, turn + 1 === 57 ? odd : {})).flat()

  test('14.3 an 80-action trace is queryable without its environment', async () => {
    const ada = await RecorderWorkspace.create()
    await ada.send(eighty({}))
    await ada.send(eighty(contradicted), 'second')
    const [first, second] = [await ada.run(), await ada.run('second')]
    expect((await readRun(second)).counts).toMatchObject({
      turns: 80,
      verified: 80,
      states: { supported: 79, contradicted: 1 },
    })
    expect(await readTurn(second, 57)).toMatchObject({ previous: 56, next: 58, record: { state: 'contradicted' } })
    expect(await readTurn(second, 80)).toMatchObject({ next: null })
    expect((await compareRuns(first, second)).divergence).toMatchObject({
      row: 56,
      left: { id: '57-verdict' },
      paths: ['payload.verdict'],
    })
    const page = await listEvents(first, ALL)
    expect((await listEvents(first, { ...ALL, cursor: page.next })).items).toHaveLength(220)
    expect(await ada.verify()).toMatchObject({ whole: true, length: 720 })
  })

  test('14.3 a single query identifies which producer changed the decision', async () => {
    const ada = await RecorderWorkspace.create()
    await ada.send(eighty(overruled))
    expect((await listChanges(await ada.run(), ALL)).items).toMatchObject([
      { turn: 57, producer: 'guard', from: 'force', to: 'deploy' },
    ])
    expect((await listChanges(await ada.run(), ALL, 'planner')).items).toEqual([])
  })

  test('14.2 the constitutional observer is passive: every view works where nothing can be written', async () => {
    const ada = await RecorderWorkspace.create()
    await ada.send(turnOf(1, overruled))
    const [agent, run, watcher] = [await ada.agent(), await ada.run(), as(ada.scope, { role: 'watcher' })]
    const views = await ada.readOnly(async () => [
      await listRuns(watcher, agent, ALL),
      await readRun(run),
      await readTurn(run, 1),
      await listChanges(run, ALL),
      await compareRuns(run, run),
      await listSnapshots(watcher, agent, ALL),
    ])
    expect(views[1]).toMatchObject({ length: 9 })
    await expect(ada.readOnly(() => ada.send(turnOf(2)))).rejects.toThrow(/read-only/)
    await expect(
      recordEvents(watcher, { agent: 'ada', run: 'first', events: turnOf(2) }, ada.now),
    ).rejects.toMatchObject({ code: 'forbidden' })
  })
})

describe('the snapshot', () => {
  test('names the one that it supersedes, whenever its evidence changes and only then', async () => {
    const ada = await RecorderWorkspace.create()
    await ada.send([aside('a', 'SESSION_REPORTED', { focus: 'tests' })])
    const first = await ada.snapshot()
    await ada.send(turnOf(1))
    await ada.send(turnOf(1))
    const second = await ada.snapshot()
    expect([first.supersedes, second.supersedes]).toEqual([null, first.id])
    await curate(ada.scope, [{ kind: 'run', id: (await ada.run()).id }], ada.now)
    const third = await ada.snapshot()
    expect(third).toMatchObject({ supersedes: second.id, projection: { focus: { state: 'unknown' } } })

    const page = await listSnapshots(ada.scope, await ada.agent(), { limit: 2 })
    const rest = await listSnapshots(ada.scope, await ada.agent(), { limit: 2, cursor: page.next })
    expect([...page.items, ...rest.items].map(({ id, supersededBy }) => [id, supersededBy])).toEqual([
      [third.id, null],
      [second.id, third.id],
      [first.id, second.id],
    ])
  })

  test('is worked out again from its runs’ packs, though the server reads only a few of their turns', async () => {
    const ada = await RecorderWorkspace.create()
    const nameless = { ...contradicted, ticket: { payload: {} }, dispatch: { payload: {} } }
    const kinds = [{}, contradicted, nameless, { afterstate: null }, {}]
    const claims = []
    for (const [index, run] of ['first', 'second'].entries()) {
      const turns = Array.from({ length: 40 }, (_, turn) => turnOf(turn, kinds[(turn + index) % 5], `act ${turn % 7}`))
      const reports = Array.from({ length: 55 }, (_, at) =>
        aside(`r${at}`, 'SESSION_REPORTED', at ? { focus: `f${at}` } : { posture: 'early' }),
      )
      await ada.send([...turns.flat(), ...reports], run)
      claims.push((await ada.verified({ run })).claims.evidence)
    }
    const snapshot = await ada.snapshot()
    expect(snapshot.projection.openContradictions.length).toBeGreaterThan(10)
    expect(faultInSnapshot(snapshot, claims)).toBeNull()
  })

  test('tells the sender which reports it refuses as fact, and keeps them on record', async () => {
    const ada = await RecorderWorkspace.create()
    const answer = await ada.send([
      aside('a', 'SESSION_REPORTED', { focus: 'tests' }),
      aside('b', 'SESSION_REPORTED', { focus: 'I am sentient' }),
    ])
    expect(answer).toMatchObject({ added: 2, refusedAsFact: ['b'] })
    expect((await ada.snapshot()).projection).toMatchObject({
      focus: { value: 'tests' },
      refusedClaims: [{ event: 'b' }],
    })
  })

  test('that an agent fetches is the same whatever lies behind the wall', async () => {
    const ada = await RecorderWorkspace.create()
    await ada.send(turnOf(1, contradicted))
    const agent = await ada.agent()
    const own = as(ada.scope, { role: 'agent', agentId: agent.id })
    const before = await readSnapshot(own, agent)
    const messages = [
      { role: 'user', content: 'No, the meeting is on Tuesday, not on Monday as you said.' },
      { role: 'assistant', content: 'I apologize for the gooseberry mistake. It is on Tuesday.' },
    ]
    await ada.workspace.post({ agent: 'ada', messages }, { ended: true })
    await ada.workspace.runFor(2 * 86_400)
    expect(JSON.stringify(await ada.workspace.notes())).toContain('gooseberry')
    expect(await ada.workspace.entries()).toContainEqual(expect.objectContaining({ state: 'exploring' }))
    expect(await readSnapshot(own, agent)).toEqual(before)
    await expect(listRuns(own, agent, ALL)).rejects.toMatchObject({ code: 'forbidden' })
  })
})

describe('a declaration', () => {
  test('14.2 a declaration spawns no daemon: it is shown, queues no job and is no witness', async () => {
    const ada = await RecorderWorkspace.create()
    await declare(ada.scope, 'ada', { implementation: 'deployer', version: '2' }, ada.now)
    expect((await readDeclaration(ada.scope, await ada.agent())).declaration).toEqual({
      implementation: 'deployer',
      version: '2',
    })
    expect([await ada.jobs(), await ada.workspace.nextWork()]).toEqual([[], null])
    expect((await ada.snapshot()).observationStatus.localTrace).toBe('not_observed')
    await ada.workspace.post({ agent: 'ada', messages: [{ role: 'user', content: 'Hello' }] })
    expect(await ada.jobs()).toContain('tend-agent')
  })

  test.each([
    [{}, /implementation/],
    [{ implementation: 'x', daemon: true }, /daemon/],
    [{ implementation: 'x', selfModel: 'other' }, /selfModel/],
    [{ implementation: 'x', claimCeiling: 'none' }, /claimCeiling/],
    [{ implementation: 'x', purpose: 'This agent is sentient' }, /nothing of consciousness/],
  ])('%j is refused', (given, reason) => {
    expect(() => parse(declarationSchema, given)).toThrow(reason)
  })
})
