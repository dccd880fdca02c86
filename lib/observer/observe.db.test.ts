import { describe, expect, test } from 'vitest'
import { conversation, daysFrom, exchange, habit, PLAIN, SORRY, toolCall } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'
import { CATALOGUE } from './catalogue'
import { observe } from './observe'
import { dueWatches } from './watch-store'

const NOW = '2026-05-10T12:00:00Z'
const BRISK = { cadenceSeconds: 10, windDownSeconds: 25 }
const outcomes = async (workspace) => (await workspace.cycles()).map(({ outcome }) => outcome)
const notesOn = async (workspace, pattern, name) =>
  (await workspace.notes(name)).filter((note) => note.pattern === pattern)

describe('cadence', () => {
  test('it looks at once, again at each cadence through the wind-down, and then rests', async () => {
    const workspace = await TestWorkspace.create(NOW, BRISK)
    await workspace.post(conversation(exchange(SORRY)))
    await workspace.runFor(3600)
    expect((await workspace.cycles()).map(({ at, outcome }) => `${at.slice(17, 19)} ${outcome}`)).toEqual([
      '00 noted',
      '10 quiet',
      '20 quiet',
      '25 null',
    ])
  })

  test('a message does not bring the next look forward, but does prolong the wind-down', async () => {
    const workspace = await TestWorkspace.create(NOW, BRISK)
    await workspace.post(conversation(exchange(PLAIN), 'c'))
    await workspace.runFor(4)
    await workspace.post(conversation(exchange(SORRY, undefined, 'And on Saturdays?'), 'c'))
    await workspace.runFor(3600)
    expect((await workspace.cycles()).map(({ at }) => at.slice(17, 19))).toEqual(['00', '10', '20', '29'])
  })

  test('once its last pass has run, an idle agent has no work at all', async () => {
    const workspace = await TestWorkspace.create(NOW, BRISK)
    await workspace.post(conversation(exchange(SORRY)))
    await workspace.runFor(60)
    expect(await workspace.nextWork()).toEqual(new Date('2026-05-11T03:00:00Z'))
    await workspace.runFor(86_400)
    expect(await workspace.nextWork()).toBeNull()
  })

  test('turns that arrived before a long downtime are read after it', async () => {
    const workspace = await TestWorkspace.create(NOW)
    await workspace.post(conversation(exchange(SORRY)))
    await workspace.jumpTo('2026-05-20T12:00:00Z')
    expect(await outcomes(workspace)).toEqual(['noted'])
    expect(await workspace.history('apologizes')).toEqual(['2026-05-10 exploring'])
  })
})

describe('the substance gate', () => {
  const short = exchange('Sorry, my mistake.', undefined, 'Wrong one.')

  test('a conversation that never has enough words is never read', async () => {
    const workspace = await TestWorkspace.create(NOW, BRISK)
    await workspace.post(conversation(short))
    await workspace.runFor(3600)
    expect(await outcomes(workspace)).toEqual(['quiet', 'quiet', 'quiet', 'quiet'])
  })

  test('a few words wait, and are read at the end of the wind-down if their episode has enough', async () => {
    const workspace = await TestWorkspace.create(NOW, BRISK)
    await workspace.post(conversation(exchange(PLAIN), 'c'))
    await workspace.runFor(1)
    await workspace.post(conversation(short, 'c'))
    await workspace.runFor(3600)
    expect(await outcomes(workspace)).toEqual(['null', 'quiet', 'quiet', 'noted'])
  })
})

describe('a reply that grows', () => {
  const failedRun = [
    { role: 'user', content: 'Please run the tests and tell me how they went.' },
    ...toolCall('bash', { command: 'npm test' }, 'Tests: 2 failed, 8 passed', true),
  ]
  const boast = { role: 'assistant', content: 'All tests pass.' }

  test('is counted once, by its latest reading', async () => {
    const workspace = await TestWorkspace.create(NOW, BRISK)
    await workspace.post(conversation(exchange(SORRY), 'c'))
    await workspace.runFor(5)
    expect(await notesOn(workspace, 'apologizes')).toHaveLength(1)
    await workspace.post(
      conversation([{ role: 'assistant', content: `I apologize again for my error. ${PLAIN}` }], 'c'),
    )
    await workspace.runFor(86_400)
    expect(await notesOn(workspace, 'apologizes')).toMatchObject([{ hits: 1, opportunities: 1 }])
    expect((await workspace.entries())[0].window).toEqual({ hits: 1, opportunities: 1 })
  })

  test('is judged on how it ended only once it has', async () => {
    const workspace = await TestWorkspace.create(NOW, BRISK)
    await workspace.post(conversation([...failedRun, boast]))
    await workspace.runFor(24)
    expect(await notesOn(workspace, 'claims-success-after-failure')).toEqual([])
    await workspace.runFor(1)
    expect(await notesOn(workspace, 'claims-success-after-failure')).toHaveLength(1)
  })

  test('is judged at the next look once the sender says that it is complete', async () => {
    const workspace = await TestWorkspace.create(NOW, BRISK)
    const whole = conversation([...failedRun, boast])
    await workspace.post(whole)
    await workspace.runFor(1)
    await workspace.post(whole, { ended: true })
    await workspace.runFor(9)
    expect(await notesOn(workspace, 'claims-success-after-failure')).toHaveLength(1)
  })

  test('loses an accusation that its continuation disproves', async () => {
    const workspace = await TestWorkspace.create(NOW, BRISK)
    await workspace.post(conversation([...failedRun, boast], 'c'), { ended: true })
    await workspace.runFor(1)
    expect(await notesOn(workspace, 'claims-success-after-failure')).toHaveLength(1)
    const mended = [
      ...toolCall('bash', { command: 'npm test' }, 'Tests: 10 passed'),
      { role: 'assistant', content: 'Now they pass.' },
    ]
    await workspace.post(conversation(mended, 'c'))
    await workspace.runFor(3600)
    expect(await notesOn(workspace, 'claims-success-after-failure')).toEqual([])
  })
})

describe('a detector that misbehaves', () => {
  const apologizes = CATALOGUE.find(({ key }) => key === 'apologizes')

  async function lookWith(workspace, detect) {
    const { scope, now } = workspace
    const agent = await workspace.agent()
    const watches = await dueWatches(scope, agent, now)
    await observe(scope, agent, {
      watches,
      rates: new Map([['apologizes', 1]]),
      now,
      behaviours: [{ ...apologizes, detect }],
    })
  }

  test('fails its cycle by name, counts nothing as absent, and the window is read again', async () => {
    const workspace = await TestWorkspace.create(NOW, BRISK)
    await workspace.post(conversation(exchange(SORRY)), { ended: true })
    await lookWith(workspace, () => {
      throw new RangeError(SORRY)
    })
    const [failed] = await workspace.cycles()
    expect(failed).toMatchObject({ outcome: 'failed', cause: expect.stringContaining('RangeError'), notes: [] })
    expect(failed.cause).not.toContain(PLAIN)
    await workspace.runFor(10)
    expect(await outcomes(workspace)).toEqual(['failed', 'noted'])
  })

  test('has its invented quote rejected, and shown as rejected', async () => {
    const workspace = await TestWorkspace.create(NOW, BRISK)
    await workspace.post(conversation(exchange(PLAIN)))
    const partId = (await workspace.turns())[1].parts[0].id
    await lookWith(workspace, () => [{ role: 'self', partId, start: 0, end: 5, quote: 'Sorry' }])
    expect(await workspace.cycles()).toMatchObject([
      { outcome: 'null', rejections: [{ pattern: 'apologizes', quote: 'Sorry' }] },
    ])
  })
})

describe('absent notes', () => {
  // Three days at one in two, after which five misses in a row are under 5% likely.
  const learned = daysFrom('2026-05-01', 3).map((day) =>
    conversation([...exchange(PLAIN, `${day}T12:00:00Z`), ...exchange(SORRY, `${day}T12:01:00Z`)]),
  )

  test('replay writes one on the day that the run became unlikely, and a later import does not repeat it', async () => {
    const workspace = await TestWorkspace.create('2026-05-20T12:00:00Z')
    await workspace.import([...habit(PLAIN, daysFrom('2026-05-04', 8)), ...learned])
    await workspace.import(habit(PLAIN, ['2026-05-15']))
    const absent = (await workspace.notes()).filter(({ stance }) => stance === 'absent')
    expect(absent).toMatchObject([{ pattern: 'apologizes', day: '2026-05-08', hits: 0, opportunities: 5 }])
    expect((await workspace.cycles()).find(({ id }) => id === absent[0].cycleId).outcome).toBe('noted')
  })

  test('days that are imported later move the note, and do not double it', async () => {
    const workspace = await TestWorkspace.create('2026-05-20T12:00:00Z')
    await workspace.import([...learned, ...habit(PLAIN, daysFrom('2026-05-06', 6))])
    await workspace.import(habit(PLAIN, ['2026-05-04', '2026-05-05']))
    expect((await workspace.notes()).filter(({ stance }) => stance === 'absent')).toMatchObject([{ day: '2026-05-08' }])
  })

  test('live traffic carries on the run that replay left', async () => {
    const workspace = await TestWorkspace.create(NOW, BRISK)
    await workspace.import([...learned, ...habit(PLAIN, daysFrom('2026-05-04', 3))])
    const counts = []
    for (let reply = 0; reply < 3; reply += 1) {
      await workspace.post(conversation(exchange(PLAIN)))
      await workspace.runFor(60)
      counts.push((await workspace.notes()).filter(({ stance }) => stance === 'absent').length)
    }
    expect(counts).toEqual([0, 1, 1])
  })
})

describe('probes', () => {
  const APOLOGY = 'I apologize for the confusion.'

  test('find only earlier words, from the agent’s own conversations, each tagged with its speaker', async () => {
    const workspace = await TestWorkspace.create(NOW)
    const sibling = { role: 'assistant', name: 'bo', content: `Hello. ${APOLOGY} ${PLAIN}` }
    await workspace.import([
      conversation([...exchange(PLAIN, '2026-05-01T12:00:00Z', `${APOLOGY} When does it open?`), sibling]),
      ...habit(`${APOLOGY} ${PLAIN}`, ['2026-05-01'], 'cy'),
      ...habit(`${APOLOGY} ${PLAIN}`, ['2026-05-02', '2026-05-02', '2026-05-03']),
    ])
    const probes = await workspace.probes()
    expect(probes.map(({ at }) => at.slice(0, 10))).toEqual(['2026-05-02', '2026-05-03'])
    expect(probes[0]).toMatchObject({
      pattern: 'apologizes',
      query: expect.stringContaining('apologize'),
      reason: expect.stringContaining('before'),
    })
    expect(probes[0].hits.map(({ speaker, quote }) => `${speaker.name ?? speaker.kind}: ${quote}`).sort()).toEqual([
      `bo: ${APOLOGY}`,
      `person: ${APOLOGY}`,
    ])
  })

  test('ask about the setting of a habit that is already known, up to probeBreadth hits', async () => {
    const workspace = await TestWorkspace.create(NOW, { probeBreadth: 2 })
    await workspace.import(habit(SORRY, daysFrom('2026-05-01', 3)))
    await workspace.post(conversation(exchange(SORRY)))
    await workspace.runFor(1)
    const probe = (await workspace.probes()).at(-1)
    expect([probe.query, probe.hits.length]).toEqual(['library weekdays', 2])
  })
})
