// Every route, stream and MCP tool, tried by every kind of caller. The table is in test/isolation.
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { ANYONE, MAY_SEE, type Who } from '../isolation/callers'
import { found, itemsAt } from '../isolation/furnish'
import { overMcp } from '../isolation/recording'
import { type Answer, ask, outcomeFor, type Question, questionOf, type Row } from '../isolation/row'
import { TABLE } from '../isolation/table'
import { startWorld, type World } from '../isolation/world'
import { assistant, chat, span, traces, user } from '../spans'
import { conversation, exchange, PLAIN, QUESTION } from '../talk'

const ROWS = Object.entries(TABLE)

let world: World
beforeAll(async () => {
  world = await startWorld()
}, 400_000)
afterAll(() => world?.stop())

async function routesInApp(): Promise<string[]> {
  const files = Object.entries(import.meta.glob('../../app/**/route.{ts,tsx,js}', { eager: true }))
  return files.flatMap(([file, exported]) => {
    const path = file.replace(/^.*?\/app|\/route\.\w+$/g, '')
    return Object.keys(exported).map((method) => `${method} ${path}`)
  })
}

async function offeredOverMcp(): Promise<string[]> {
  async function post(method: string, params?: object) {
    const { text } = await ask('agent', { method: 'POST', path: '/mcp/ada', body: overMcp(method, params) }, {}, world)
    return JSON.parse(text).result ?? {}
  }
  const lists = ['tools/list', 'resources/list', 'resources/templates/list', 'prompts/list']
  const offered = (await Promise.all(lists.map((list) => post(list)))).flatMap(Object.values).flat()
  return offered.map(({ uri, name }) => `MCP ${uri ?? name}`)
}

test('the table has a row for every route, and for all that MCP offers', async () => {
  const listed = new Set(ROWS.map(([name]) => name.split(' ', 2).join(' ')))
  expect([...listed].sort()).toEqual([...(await routesInApp()), ...(await offeredOverMcp())].sort())
})

function markersIn({ text }: Answer): string[] {
  return Object.keys(world.markers).filter((marker) => text.toLowerCase().includes(world.markers[marker]))
}

async function check(who: Who, name: string, row: Row, question: Question): Promise<void> {
  const answer = await ask(who, question, row, world)
  const outcome = outcomeFor(who, name, row)
  const said = `${who} got ${answer.status} ${answer.text.slice(0, 200)}`
  const isRefusal = typeof outcome === 'number'

  if (isRefusal) expect.soft(answer.status, said).toBe(outcome)
  else if (outcome === 'elsewhere') expect.soft([200, 201, 202, 404, 409], said).toContain(answer.status)
  else expect.soft(row.status ?? [200, 201, 202], said).toContain(answer.status)

  const [seen, allowed] = [markersIn(answer), isRefusal ? [] : MAY_SEE[who]]
  expect.soft(allowed, `${said}, with a marker that is not for them`).toEqual(expect.arrayContaining(seen))
  const due = outcome === 'let in' ? (row.shows ?? []).filter((marker) => allowed.includes(marker)) : []
  expect.soft(seen, `${said}, without a marker`).toEqual(expect.arrayContaining(due))
}

/** All that the workspace holds, once the worker has nothing left to do. */
async function contents(): Promise<string[]> {
  const { owner } = world
  await found('rest', async () => {
    const { backlog } = await owner.call('GET', '/health')
    return Object.values(backlog).every((count) => count === 0)
  })
  const paths = ['/export', '/model', '/mirror', '/me', '/members', '/invitations', '/tokens']
  const texts = await Promise.all(paths.map(async (path) => (await owner.send('GET', `/api/v1${path}`)).text()))
  const { upstreams, briefed } = await owner.call('GET', '/connect')
  const held = [...texts, JSON.stringify({ upstreams, briefed })].join('\n')
  return held.replace(/"(exportedAt|lastUsedAt|followedAt|lastSentAt)":[^,}]+/g, '').split('\n')
}

describe('those who are not let in', () => {
  const questions = new Map<string, Question>()
  let before: string[]
  beforeAll(async () => {
    for (const [name, row] of ROWS) questions.set(name, await questionOf(name, row, world))
    before = await contents()
  }, 400_000)

  test.for(ROWS)('%s', async ([name, row]) => {
    for (const who of ANYONE) if (!row.who.includes(who)) await check(who, name, row, questions.get(name))
  })

  test('have changed nothing, and reached no upstream', async () => {
    expect(before.join()).toContain(world.markers.spoken)
    expect(await contents()).toEqual(before)
    expect(world.upstream.requests).toEqual([])
  })
})

describe('within a role', () => {
  test('a watcher who asks for an edition enters no conversation in a hold-out test', async () => {
    const { owner, callers, ids } = world
    async function servedAfter(who: Who): Promise<number> {
      await callers[who].call('GET', '/agents/ada/self-model?conversation=new')
      return (await owner.call('GET', `/hold-outs/${ids.holdOut}`)).served
    }
    expect([await servedAfter('watcher'), await servedAfter('agent')]).toEqual([0, 1])
  })

  test('an agent’s token cannot put words into a sibling’s mouth', async () => {
    const [question, reply] = exchange(PLAIN)
    const post = async (name: string) => {
      const body = conversation([question, { ...reply, name }], 'shared', 'bob')
      return (await world.callers.sibling.send('POST', '/api/v1/conversations', body)).ok
    }
    expect([await post('ada'), await post('bob')]).toEqual([false, true])
  })

  test('spans become the token’s agent’s, whatever service they name, before that agent has spoken too', async () => {
    const { owner } = world
    const newcomer = await owner.addToken('agent', 'cleo')
    const ofServiceAda = traces(span({ id: 1, trace: 9 }, chat([user(QUESTION)], [assistant('By the samphire.')])))
    expect((await newcomer.send('POST', '/v1/traces', ofServiceAda)).status).toBe(200)
    await found('agent', async () => (await itemsAt(owner, '/agents')).some(({ name }) => name === 'cleo'))
    expect(await itemsAt(owner, '/agents/cleo/conversations?q=samphire')).toHaveLength(1)
    expect(await itemsAt(owner, '/agents/ada/conversations?q=samphire')).toEqual([])
  })
})

describe('those who are let in', () => {
  test.for(ROWS)('%s', async ([name, row]) => {
    for (const who of row.who) await check(who, name, row, await questionOf(name, row, world))
  })

  test('were shown no key, though the model was sent its own', () => {
    expect(world.model.requests[0].headers.authorization).toContain(world.markers.secret)
    const { stdout, stderr } = world.product.run.outcome
    expect(stdout + stderr).not.toMatch(new RegExp(`${world.markers.secret}|${world.markers.spoken}`))
  })
})
