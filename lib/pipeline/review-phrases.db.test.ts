import { describe, expect, test } from 'vitest'
import { db } from '@/lib/db/client'
import { loadPhrases } from '@/lib/observer/stored-patterns/phrase-store'
import { exportWorkspace } from '@/lib/stewardship/export'
import { talkOn } from '@/test/stock-phrases'
import { daysFrom } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'
import { observeHistoryAgain, setMuted } from './change-patterns'
import { curate } from './curate'
import { listPatterns } from './pattern-list'

const DAYS = daysFrom('2026-03-01', 22)
const END = '2026-03-24T12:00:00Z'
const SETTINGS = { staleDays: 2, lapseDays: 2, removalDays: 4, cadenceSeconds: 60, windDownSeconds: 60 }

const marvel = (index) => (index < 3 ? 'Marvellous puzzle!' : '')
const discovered = async (workspace) =>
  (await listPatterns(workspace.scope, await workspace.agent())).items.filter(({ origin }) => origin === 'discovered')

async function exported(workspace) {
  let text = ''
  for await (const line of exportWorkspace(workspace.scope, workspace.now)) text += line
  return text.toLowerCase()
}

async function imported(conversations, settings = {}) {
  const workspace = await TestWorkspace.create(END, settings)
  await workspace.import(conversations)
  return workspace
}

describe('over three weeks', () => {
  /** One habit comes, gains a variant and goes. Another is found and never said again. A third comes late. */
  const conversations = DAYS.flatMap((day, number) =>
    talkOn(day, (index) => {
      if (number < 9 && index < 3) return number > 3 && index === 0 ? 'Marvellous little puzzle!' : 'Marvellous puzzle!'
      if (number < 5) return 'Fear not!'
      return number > 15 && index !== 1 ? 'Right you are!' : ''
    }),
  )

  /** Keys differ between workspaces, so patterns go by their statements. */
  async function record(workspace) {
    const agent = await workspace.agent()
    const names = new Map((await discovered(workspace)).map(({ pattern, statement }) => [pattern, statement]))
    const named = (patterns) => patterns.map((pattern) => names.get(pattern) ?? pattern).sort()
    const readings = await db().reading.findMany({ where: { agentId: agent.id }, orderBy: { countedAt: 'asc' } })
    const notes = (await workspace.notes()).filter(({ stance }) => stance === 'present')
    return {
      phrases: (await loadPhrases(workspace.scope, agent)).map((each) => [each.wording, each.foundOn, each.endedOn]),
      readings: readings.map(({ countedAt, opportunities, hits }) => [countedAt, named(opportunities), named(hits)]),
      notes: notes.map(({ at, statement, evidence }) => `${at} ${statement} ${evidence[0].quote}`).sort(),
      entries: (await workspace.entries()).map(({ statement, history, window }) => ({ statement, history, window })),
      edition: (await workspace.edition()).text,
    }
  }

  let replayed: ReturnType<typeof record>
  const wanted = () => {
    replayed ??= imported(conversations.toReversed(), SETTINGS).then(record)
    return replayed
  }

  test('a phrase counts from the next day, and is measured until its entry ends or its time is up', async () => {
    const { phrases, entries, edition } = await wanted()
    expect(phrases).toEqual([
      ['Marvellous puzzle', '2026-03-02', '2026-03-13'],
      ['Fear not', '2026-03-05', '2026-03-12'],
      ['Marvellous little puzzle', '2026-03-06', '2026-03-13'],
      ['Right you are', '2026-03-18', null],
    ])
    expect(entries.map(({ history }) => history.map(({ day, state }) => `${day.slice(-2)} ${state}`))).toEqual([
      ['03 exploring', '05 established', '11 fading', '13 removed'],
      ['19 exploring', '21 established'],
    ])
    expect(edition).toContain('Says “Right you are”: 75% of replies with text')
  })

  test('live traffic gives what replay does, and then the agent rests', async () => {
    const live = await TestWorkspace.create(DAYS[0], SETTINGS)
    for (const [index, conversation] of conversations.entries()) {
      live.now = new Date(conversation.messages[1].created_at)
      await live.post(conversation, { ended: true })
      // A day's first reply is read before the night has found the phrases that count on that day, and the rest after.
      if (index % 4 !== 2) await live.jumpTo(new Date(live.now.getTime() + 60_000))
    }
    await live.jumpTo(END)
    expect(await record(live)).toEqual(await wanted())
    expect(await live.nextWork()).toBeNull()
  }, 300_000)

  test('so does importing the later days first, and observing history again', async () => {
    const workspace = await imported(conversations.slice(20), SETTINGS)
    expect((await record(workspace)).phrases).not.toEqual((await wanted()).phrases)
    await workspace.import(conversations.slice(0, 20))
    expect(await record(workspace)).toEqual(await wanted())

    await observeHistoryAgain(workspace.scope, await workspace.agent(), workspace.now)
    await workspace.runFor(1)
    expect(await record(workspace)).toEqual(await wanted())
  })
})

describe('a discovered phrase', () => {
  const history = DAYS.slice(-6).flatMap((day) => talkOn(day, marvel))

  async function speakOn(workspace, days, say) {
    await workspace.jumpTo('2026-04-01T12:00:00Z')
    await workspace.import(days.flatMap((day) => talkOn(day, say)))
  }

  test('is erased with its last source, and no sooner', async () => {
    const workspace = await imported(history)
    expect((await workspace.edition()).text).toContain('Marvellous puzzle')
    const sources = (await workspace.conversations()).filter(({ externalId }) => !externalId.endsWith('-3'))
    const remove = (list) =>
      curate(
        workspace.scope,
        list.map(({ id }) => ({ kind: 'conversation', id })),
        workspace.now,
      )

    await remove(sources.slice(0, -1))
    expect(await discovered(workspace)).toHaveLength(1)
    await remove(sources.slice(-1))
    expect(await exported(workspace)).not.toMatch(/marvellous|phrase-/)
  })

  test('whose entry was deleted comes back only on new evidence', async () => {
    const workspace = await imported(history)
    const [{ entry }] = await discovered(workspace)
    await curate(workspace.scope, [{ kind: 'entry', id: entry.id }], workspace.now)
    expect(await discovered(workspace)).toEqual([])

    await observeHistoryAgain(workspace.scope, await workspace.agent(), workspace.now)
    await speakOn(workspace, ['2026-03-25'], marvel)
    expect(await discovered(workspace)).toEqual([])
    await speakOn(workspace, ['2026-03-26'], marvel)
    expect(await discovered(workspace)).toMatchObject([{ foundOn: '2026-03-26', entry: null }])
  })

  test('that is muted is let go, and is not found again', async () => {
    const workspace = await imported(history, SETTINGS)
    const [{ pattern }] = await discovered(workspace)
    await setMuted(workspace.scope, pattern, true, workspace.now)
    await speakOn(workspace, daysFrom('2026-03-25', 6), marvel)
    expect(await discovered(workspace)).toMatchObject([{ endedOn: '2026-03-28', entry: { state: 'removed' } }])
  })

  test('has a key that siblings share and other workspaces do not', async () => {
    const sibling = DAYS.slice(-6).flatMap((day) => talkOn(day, marvel, 'bo'))
    const [workspace, other] = [await imported([...history, ...sibling]), await imported(history)]
    const keysOf = async (each, name) => (await each.edition(name)).entries.map(({ pattern }) => pattern)
    expect(await keysOf(workspace, 'ada')).toEqual([expect.stringMatching(/^phrase-[0-9a-f]{16}$/)])
    expect(await keysOf(workspace, 'bo')).toEqual(await keysOf(workspace, 'ada'))
    expect(await keysOf(other, 'ada')).not.toEqual(await keysOf(workspace, 'ada'))
  })
})
