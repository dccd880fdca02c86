import { afterAll, beforeAll, expect, test } from 'vitest'
import { db } from '@/lib/db/client'
import { saveReadings } from '@/lib/evidence/reading-store'
import { changeConnection } from '@/lib/models/connection-store'
import { curate } from '@/lib/pipeline/curate'
import { ScriptedModel } from '@/test/scripted-model'
import { conversation, daysFrom, exchange, habit, PLAIN, SORRY } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'
import { rederive } from '../consolidate'
import { areProposalsDue, askForProposals, undoProposal } from './round'
import { readRound } from './views'

let server: ScriptedModel
beforeAll(async () => {
  server = await ScriptedModel.start(() => '')
})
afterAll(() => server.close())

const proposing =
  (...proposals) =>
  () => ({ json: { proposals } })
const TWO_HABITS = `${SORRY} 😊`
const VIVID = { kind: 'vivid', pattern: 'apologizes' }

async function nights() {
  const workspace = await TestWorkspace.create('2026-03-01T12:00:00Z')
  const { scope } = workspace
  await changeConnection(scope, { server: server.connection })

  /** Stands in for the model observer, which has named two patterns and saw some of them in the latest reply. */
  async function modelSaw(hits) {
    const agent = await workspace.agent()
    const reading = await db().reading.findFirstOrThrow({
      where: { agentId: agent.id },
      orderBy: { countedAt: 'desc' },
    })
    await saveReadings(scope, agent, 'model', [
      { ...reading, observer: 'model', opportunities: ['seen-a', 'seen-b'], hits },
    ])
    const notes = await db().note.findMany({ where: { agentId: agent.id }, orderBy: { id: 'asc' } })
    const data = [
      { key: 'seen-a', statement: 'Recites the opening hours', noteId: notes[0].id },
      { key: 'seen-b', statement: 'Tells when the doors open', noteId: notes[1].id },
    ].map((each) => ({
      ...each,
      workspaceId: scope.workspaceId,
      agentId: agent.id,
      vivid: false,
      divergence: false,
      createdAt: workspace.now,
    }))
    await db().modelPattern.createMany({ data, skipDuplicates: true })
  }

  /** One live reply, and the night after it. */
  async function day(reply = SORRY, hits = null) {
    await workspace.post(conversation(exchange(reply)), { ended: true })
    await workspace.jumpTo(workspace.now)
    if (hits) await modelSaw(hits)
    await workspace.jumpTo(new Date(+workspace.now + 86_400_000))
  }

  /** Resolves to how many requests the model got. */
  async function ask(script) {
    server.script = script
    const before = server.requests.length
    await askForProposals(scope, await workspace.agent(), workspace.now)
    return server.requests.length - before
  }

  const rounds = async () => (await workspace.passes()).flatMap((pass) => pass.rounds)
  return { workspace, scope, day, ask, rounds }
}

test('each proposal is shown with its verdict, prompt and raw answer, and a night is asked about once', async () => {
  const { workspace, scope, day, ask, rounds } = await nights()
  await day()
  expect(await areProposalsDue(scope, await workspace.agent(), workspace.now)).toBe(true)
  const order = { kind: 'reword', pattern: 'apologizes', statement: 'Always apologise' }
  expect(await ask(proposing({ ...VIVID, state: 'established' }, order))).toBe(1)
  expect(await ask(proposing())).toBe(0)

  const [round] = await rounds()
  expect(round.proposals).toMatchObject([
    { kind: 'vivid', status: 'accepted', fromDay: '2026-03-02' },
    { statement: 'Always apologise', status: 'refused', reason: expect.stringContaining('order') },
  ])
  const [{ prompt, answer }] = (await readRound(scope, round.id, workspace.now)).attempts
  expect([prompt.includes('Apologises for itself'), prompt.includes('library'), answer.includes('Always')]).toEqual([
    true,
    false,
    true,
  ])
  expect(await workspace.history('apologizes')).toEqual(['2026-03-01 exploring'])

  await day()
  expect(await ask(proposing()), 'no pattern is new').toBe(0)
  await day(TWO_HABITS)
  expect(await ask(proposing())).toBe(1)
})

test('a vivid mark is a dated fact of one agent: it survives deriving again without a call, until it is undone', async () => {
  const { workspace, scope, day, ask, rounds } = await nights()
  await day()
  await ask(proposing(VIVID))
  for (let count = 0; count < 5; count++) await day()
  expect(await workspace.history('apologizes')).toEqual(['2026-03-01 exploring', '2026-03-06 established'])
  await workspace.import(habit(SORRY, daysFrom('2026-03-02', 3), 'bo'))
  expect(await workspace.history('apologizes', 'bo')).toContain('2026-03-04 established')

  const [passes, requests] = [await workspace.passes(), server.requests.length]
  expect(passes[0].verdicts[0].reason).toContain('1 of 3 days')
  await rederive(scope, await workspace.agent(), workspace.now)
  expect([await workspace.passes(), server.requests.length]).toEqual([passes, requests])

  await undoProposal(scope, (await rounds())[0].proposals[0].id, workspace.now)
  expect(await workspace.history('apologizes')).toContain('2026-03-03 established')
})

test('a merged pattern’s hits count once for the other from then on, and a new wording reaches the edition', async () => {
  const { workspace, day, ask } = await nights()
  for (let count = 0; count < 3; count++) await day(TWO_HABITS, ['seen-a', 'seen-b'])
  const served = await workspace.edition()
  expect(served.text).toContain('Tells when the doors open')

  await ask(
    proposing(
      { kind: 'merge', pattern: 'seen-b', into: 'seen-a' },
      { kind: 'reword', pattern: 'seen-a', statement: 'Gives opening times' },
    ),
  )
  const { text } = await workspace.edition()
  expect([/Gives opening times/.test(text), /Recites|doors/.test(text)]).toEqual([true, false])
  expect((await db().edition.findUniqueOrThrow({ where: { id: served.id } })).text).toBe(served.text)
  expect(await workspace.history('seen-b')).toEqual(['2026-03-01 exploring', '2026-03-03 established'])

  for (const hits of [['seen-b'], ['seen-a', 'seen-b']]) {
    await day(PLAIN, hits)
    expect(
      (await workspace.passes()).at(-1).verdicts.filter(({ pattern }) => pattern.startsWith('seen-')),
    ).toMatchObject([
      { pattern: 'seen-a', kind: 'supported', hits: 1, opportunities: 1 },
      { pattern: 'seen-b', kind: 'declined', reason: expect.stringContaining('Merged') },
    ])
  }
})

test('a proposal, its prompt and its wording in every edition go with the evidence', async () => {
  const { workspace, scope, day, ask, rounds } = await nights()
  for (let count = 0; count < 3; count++) await day(TWO_HABITS, ['seen-a', 'seen-b'])
  await ask(proposing({ kind: 'reword', pattern: 'seen-a', statement: 'Gives opening times' }, VIVID))
  const where = { agentId: (await workspace.agent()).id }
  const stored = async () =>
    JSON.stringify([
      await db().proposalRound.findMany({ where }),
      await db().proposal.findMany({ where }),
      await db().edition.findMany({ where }),
    ])
  expect(await stored()).toMatch(/Recites.*Gives opening/)

  const conversations = (await workspace.conversations()).map(({ id }) => ({ kind: 'conversation', id }))
  await curate(scope, conversations.slice(0, 1), workspace.now)
  expect(await stored()).not.toMatch(/Recites|Gives opening|seen-a/)
  expect(await rounds()).toMatchObject([{ redacted: true, proposals: [{ kind: 'vivid', status: 'accepted' }] }])

  await curate(scope, conversations.slice(1), workspace.now)
  expect([await db().proposalRound.count({ where }), await db().proposal.count({ where })]).toEqual([0, 0])
})

test('no lock is held while the model answers, and what is deleted meanwhile is not written back', async () => {
  const { workspace, scope, day, ask, rounds } = await nights()
  await day(TWO_HABITS)
  const entry = (await workspace.entries()).find(({ pattern }) => pattern === 'apologizes')
  await ask(async () => {
    await curate(scope, [{ kind: 'entry', id: entry.id }], workspace.now)
    return { json: { proposals: [VIVID] } }
  })
  const [round] = await rounds()
  expect(await readRound(scope, round.id, workspace.now)).toMatchObject({
    outcome: 'failed',
    proposals: [],
    attempts: [],
  })
})

test('an unusable answer is a failed round, and the next night asks again', async () => {
  const { workspace, scope, day, ask, rounds } = await nights()
  await day()
  await ask(() => ({ json: { proposals: [{ kind: 'establish', pattern: 'apologizes' }] } }))
  const round = await readRound(scope, (await rounds())[0].id, workspace.now)
  expect(round).toMatchObject({ outcome: 'failed', cause: expect.stringContaining('shape'), proposals: [] })
  expect(round.attempts[0].answer).toContain('establish')
  await day()
  expect(await ask(proposing())).toBe(1)
})

test('a model has room to think before it proposes', async () => {
  const { day, ask, rounds } = await nights()
  await day()
  await ask(({ body }) => (body.max_tokens < 2000 ? { text: '<think>First,', ending: 'length' } : proposing(VIVID)()))
  expect(await rounds()).toMatchObject([{ outcome: 'answered' }])
})

test('replayed history is never put to the model', async () => {
  const { workspace, scope, ask } = await nights()
  await workspace.import(habit(SORRY, daysFrom('2026-02-25', 4)))
  expect((await workspace.passes()).at(-1).day).toBe('2026-02-28')
  expect([await areProposalsDue(scope, await workspace.agent(), workspace.now), await ask(proposing())]).toEqual([
    false,
    0,
  ])
})
