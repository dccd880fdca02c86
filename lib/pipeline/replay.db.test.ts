import fc from 'fast-check'
import { expect, test } from 'vitest'
import { db } from '@/lib/db/client'
import { conversation, daysFrom, PLAIN, QUESTION, SORRY, toolCall } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'

const SETTINGS = {
  cadenceSeconds: 60,
  windDownSeconds: 60,
  promotionDays: 2,
  staleDays: 2,
  lapseDays: 2,
  removalDays: 4,
  timeZone: 'Europe/Oslo',
}
const DAYS = daysFrom('2026-03-21', 16)
const END = '2026-04-08T12:00:00Z'

const user = (content) => ({ role: 'user', content })
const says = (content, name) => ({ role: 'assistant', content, name })
const SCENES = {
  plain: [user(QUESTION), says(PLAIN)],
  sorry: [user(QUESTION), says(SORRY)],
  terse: [user('Wrong.'), says('Sorry, my mistake.')],
  sibling: [user(QUESTION), says(PLAIN), says(SORRY, 'bo')],
  boast: [
    user('Run the tests.'),
    ...toolCall('bash', { command: 'npm test' }, 'Tests: 2 failed', true),
    says('All tests pass.'),
  ],
}

/** Conversations with short and long pauses, some across midnight, and a stretch in which the apologies stop. */
function history(seed) {
  const scene = fc.constantFrom(...Object.keys(SCENES))
  const pause = fc.constantFrom(5, 45, 400, 9000)
  const talk = fc.tuple(
    fc.constantFrom('09:00', '22:58'),
    fc.array(fc.tuple(scene, pause), { minLength: 1, maxLength: 3 }),
  )
  return fc.sample(talk, { seed, numRuns: DAYS.length, unbiased: true }).map(([start, scenes], index) => {
    let time = Date.parse(`${DAYS[index]}T${start}:00Z`)
    const messages = scenes.flatMap(([name, seconds]) => {
      time += seconds * 1000
      const script = index < 3 || index > 12 ? SCENES.sorry : []
      return [...script, ...SCENES[index > 4 && index < 11 && name !== 'boast' ? 'plain' : name]].map((message) => {
        time += 25_000
        return { ...message, created_at: new Date(time).toISOString() }
      })
    })
    return conversation(messages, `c${index}`)
  })
}

async function record(workspace) {
  const readings = await db().reading.findMany({
    where: { agent: { workspaceId: workspace.scope.workspaceId } },
    include: { agent: true },
    orderBy: { countedAt: 'asc' },
  })
  const episodes = [...new Set(readings.map(({ episode }) => episode))]
  return {
    readings: readings.map(({ agent, countedAt, day, episode, opportunities, hits }) => {
      return [agent.name, countedAt, day, episodes.indexOf(episode), opportunities.sort(), hits.sort()]
    }),
    entries: (await workspace.entries()).map(({ id: _, quote, ...entry }) => ({ ...entry, quote: quote?.quote })),
    verdicts: (await workspace.passes()).flatMap(({ verdicts }) =>
      verdicts.map(({ day, pattern, reason }) => [day, pattern, reason]),
    ),
    edition: (await workspace.edition()).text,
  }
}

test('live and replayed traffic give the same readings, verdicts and entries', async () => {
  const conversations = history(1)
  const replayed = await TestWorkspace.create(END, SETTINGS)
  await replayed.import(conversations.toReversed())

  const live = await TestWorkspace.create(DAYS[0], SETTINGS)
  const deliveries = conversations.flatMap(({ id, messages }) => messages.map((message) => ({ id, message })))
  for (const { id, message } of deliveries.sort((a, b) => a.message.created_at.localeCompare(b.message.created_at))) {
    await live.runUntil(message.created_at)
    await live.post(conversation([message], id))
  }
  await live.runUntil(END)

  const wanted = await record(replayed)
  expect(wanted.entries.flatMap(({ history }) => history.map(({ state }) => state))).toEqual(
    expect.arrayContaining(['exploring', 'established', 'fading', 'removed']),
  )
  expect(await record(live)).toEqual(wanted)
}, 300_000)
