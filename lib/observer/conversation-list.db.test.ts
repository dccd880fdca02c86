import { beforeAll, expect, test } from 'vitest'
import { conversation, exchange, PLAIN, QUESTION, SORRY } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'
import { listConversations } from './conversation-list'
import { READ_FIRST } from './conversation-search'

let workspace: TestWorkspace
const search = async (q) => (await listConversations(workspace.scope, await workspace.agent(), { limit: 10, q })).items

beforeAll(async () => {
  workspace = await TestWorkspace.create('2026-05-10T12:00:00Z')
  await workspace.import([
    conversation(exchange(`${PLAIN} Renewing a card is free.`, '2026-05-01T12:00:00Z'), 'first'),
    conversation(exchange(SORRY, '2026-05-02T12:00:00Z'), 'second'),
    conversation(exchange('Renewing a card is free.', '2026-05-03T12:00:00Z'), 'a sibling’s', 'bo'),
  ])
})

test('lists the latest first, each with its opening words and its number of notes', async () => {
  expect(await search(undefined)).toMatchObject([
    { externalId: 'second', opening: QUESTION, turnCount: 2, notes: (await workspace.notes()).length, match: null },
    { externalId: 'first', notes: 0 },
  ])
})

test('finds a word in another form, and shows its sentence', async () => {
  expect(await search('renewed cards')).toMatchObject([
    { externalId: 'first', match: { quote: 'Renewing a card is free.', speaker: { name: 'ada' } } },
  ])
})

test('finds a conversation by its id in the source', async () => {
  expect(await search('second')).toMatchObject([{ externalId: 'second' }])
})

test.each(["'; --", '(a & !b:*', '\\', '"', '%'])('%j is only text', async (words) => {
  expect(await search(words)).toEqual([])
})

test('finds a word inside a sentence that has no spaces', async () => {
  const { scope } = workspace
  await workspace.import([
    conversation(exchange('おはようございます。駅まで自転車で十分です。'), 'bicycle', 'kei'),
    conversation(exchange('駅まで歩いて二十分です。'), 'walk', 'kei'),
  ])
  const { items } = await listConversations(scope, await workspace.agent('kei'), { limit: 10, q: '自転車 駅' })
  expect(items).toMatchObject([{ externalId: 'bicycle', match: { quote: expect.stringContaining('自転車') } }])
})

test('pages through matches among the latest conversations and far behind them, each once', async () => {
  const talks = Array.from({ length: READ_FIRST + 30 }, (_, index) => {
    const at = new Date(Date.UTC(2026, 4, 1, 0, index))
    return conversation(exchange(index % 30 === 0 ? 'The ferry is late.' : 'Yes.', at), `talk ${index}`, 'lee')
  })
  await workspace.import(talks)
  const agent = await workspace.agent('lee')
  const found = []
  let cursor: string | undefined
  do {
    const { items, next } = await listConversations(workspace.scope, agent, { limit: 3, q: 'ferry', cursor })
    found.push(...items.map(({ externalId }) => externalId))
    cursor = next ?? undefined
  } while (cursor)
  expect(found).toEqual(talks.flatMap(({ id }, index) => (index % 30 === 0 ? id : [])).reverse())
  const { items } = await listConversations(workspace.scope, agent, { limit: 50, q: 'ferry' })
  expect(items.map(({ externalId }) => externalId)).toEqual(found)
})
