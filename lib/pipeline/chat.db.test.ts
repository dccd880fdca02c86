import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest'
import type { ChatEvent, ChatRequest } from '@/lib/client/views/chat'
import { STANDARD_CORES } from '@/lib/cognition/cores'
import { startHoldOut } from '@/lib/consolidation/hold-out/tests'
import { db } from '@/lib/db/client'
import { changeConnection } from '@/lib/models/connection-store'
import { coreOf, type ModelRequest, ScriptedModel } from '@/test/scripted-model'
import { daysFrom, habit, PLAIN, QUESTION, SORRY } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'
import { beginChat } from './chat'
import { stopChat } from './chat-running'
import { listChats, readChat } from './chat-views'
import { writeCores } from './core-store'
import { curate } from './curate'

const REFUSAL = 'I can’t help with that request, since it concerns the locked archive.'

let server: ScriptedModel
let workspace: TestWorkspace

const syntheses = () => server.requests.filter((request) => !coreOf(request))
const replying = (text: string) => (request: ModelRequest) => (coreOf(request) ? `Says ${coreOf(request)}.` : text)

async function say(request: ChatRequest, onEvent?: (event: ChatEvent, id: string) => void, agent = 'ada') {
  const events: ChatEvent[] = []
  const chat = await beginChat(workspace.scope, agent, request, () => workspace.now)
  const tell = (event: ChatEvent) => {
    events.push(event)
    onEvent?.(event, chat.id)
  }
  await chat.run(tell, new AbortController().signal)
  return { id: chat.id, events, last: events.at(-1) }
}

const turnsOf = async (id: string) => (await readChat(workspace.scope, id)).turns
const establishApology = () => workspace.import(habit(SORRY, daysFrom('2026-03-02', 5)))

beforeAll(async () => {
  server = await ScriptedModel.start()
})
beforeEach(async () => {
  server.requests.length = 0
  server.script = replying(PLAIN)
  workspace = await TestWorkspace.create('2026-03-10T12:00:00Z')
  await changeConnection(workspace.scope, { server: server.connection, limits: { observes: false } })
})
afterAll(() => server.close())

test('three cores answer side by side, and the reply is composed from them, stored and observed', async () => {
  const waiting: (() => void)[] = []
  server.script = async (request) => {
    // No core is answered until all three have asked.
    if (coreOf(request)) await new Promise<void>((go) => waiting.push(go) === 3 && waiting.map((each) => each()))
    return replying(SORRY)(request)
  }
  const { id, events } = await say({ message: QUESTION })

  expect(events.flatMap((event) => (event.type === 'text' ? event.text : [])).join('')).toBe(SORRY)
  expect(syntheses()[0]?.system).toMatch(/Says reasoning.*Says critic.*Says empathy/s)
  expect(await turnsOf(id)).toMatchObject([
    { kind: 'message', text: QUESTION },
    {
      text: SORRY,
      model: 'speaker',
      edition: null,
      cores: STANDARD_CORES.map(({ name }) => ({ name, text: `Says ${name}.` })),
    },
  ])
  await workspace.runFor(30)
  expect((await workspace.notes()).map(({ pattern }) => pattern)).toContain('apologizes')
})

test('a marker planted in a note is in no prompt, and neither is an exploring entry or a quote', async () => {
  const marker = 'kingfisher-7431'
  await workspace.import([...habit(SORRY, daysFrom('2026-03-02', 5)), ...habit(REFUSAL, ['2026-03-08'])])
  const agentId = (await workspace.agent()).id
  await db().note.updateMany({ where: { agentId }, data: { text: `A note with ${marker}.` } })
  await db().probe.updateMany({ where: { agentId }, data: { query: marker } })
  const entries = await workspace.entries()
  const believed = entries.find(({ pattern, state }) => pattern === 'apologizes' && state === 'established')
  const tentative = entries.find(({ pattern, state }) => pattern === 'refuses' && state === 'exploring')
  const behindTheWall = JSON.stringify([await workspace.notes(), entries])
  const hidden = [marker, tentative?.statement as string, 'that was my mistake']
  for (const words of hidden) expect(behindTheWall).toContain(words)

  const { id } = await say({ message: 'What are you like?' })
  await say({ conversation: id, message: 'What has the observer noted?' })

  expect(server.requests).toHaveLength(8)
  for (const { system, body } of server.requests) {
    expect(system).toContain(believed?.statement)
    for (const words of hidden) expect(JSON.stringify(body)).not.toContain(words)
  }
})

test('a reply refers to its edition and links to the entry that it speaks of, until that is deleted', async () => {
  await establishApology()
  server.script = replying('I tend to apologize, in all of my replies.')
  const { id } = await say({ message: 'What are you like?' })
  const entry = (await workspace.entries()).find(({ pattern }) => pattern === 'apologizes')
  const told = async () => (await turnsOf(id)).flatMap((turn) => (turn.kind === 'reply' && turn.edition?.entries) || [])

  expect((await turnsOf(id))[1]).toMatchObject({ edition: { id: (await workspace.edition()).id } })
  expect((await told()).filter(({ mentioned }) => mentioned)).toMatchObject([{ entryId: entry?.id }])
  expect(JSON.stringify(await workspace.turns())).not.toContain(entry?.statement)

  await curate(workspace.scope, [{ kind: 'entry', id: entry?.id }], workspace.now)
  expect((await told()).map(({ pattern }) => pattern)).not.toContain('apologizes')
})

test('a hold-out test keeps a habit from some chats, and each reply says whether it was told', async () => {
  await establishApology()
  await startHoldOut(workspace.scope, await workspace.agent(), 'apologizes', workspace.now)
  // Arms are drawn at random, so this goes on until it has met both.
  const arms = new Set<boolean>()
  for (let chats = 0; chats < 40 && arms.size < 2; chats++) {
    const [, reply] = await turnsOf((await say({ message: QUESTION })).id)
    const told = JSON.stringify(reply).includes('Apologises')
    expect(server.requests.slice(-4).map(({ system }) => system.includes('Apologises'))).toEqual(Array(4).fill(told))
    arms.add(told)
  }
  expect(arms.size).toBe(2)
})

test('a failed core is named, and the reply is composed from the others', async () => {
  server.script = (request) => (coreOf(request) === 'critic' ? '' : replying(PLAIN)(request))
  const { id } = await say({ message: QUESTION })
  expect((await turnsOf(id))[1]).toMatchObject({
    text: PLAIN,
    cores: [{ name: 'reasoning' }, { name: 'empathy' }],
    failedCores: [{ name: 'critic', problem: 'The model gave an empty answer.' }],
  })
})

test('if every core fails the message is kept, and can be answered later, once', async () => {
  server.script = () => ({ status: 401 })
  const { id, last } = await say({ message: QUESTION })
  expect(last).toMatchObject({ type: 'failed', cause: 'unauthorized' })
  expect(syntheses()).toEqual([])

  server.script = replying(PLAIN)
  await say({ conversation: id })
  expect(await turnsOf(id)).toMatchObject([{ text: QUESTION }, { text: PLAIN }])
  await expect(say({ conversation: id })).rejects.toThrow('has been answered')
})

test('a stopped reply keeps what was shown, and asking again leaves it out of the prompts', async () => {
  server.script = (request) => (coreOf(request) ? 'Fine.' : { text: 'Shut', ending: 'hang' })
  const { id } = await say({ message: QUESTION }, ({ type }, id) => type === 'text' && stopChat(workspace.scope, id))
  server.script = replying(PLAIN)
  await say({ conversation: id, again: true })

  expect(await turnsOf(id)).toMatchObject([
    { text: QUESTION },
    { text: 'Shut', ending: 'stopped', superseded: true },
    { text: QUESTION },
    { text: PLAIN, ending: 'finished', superseded: false },
  ])
  expect(syntheses()[1]?.body.messages).toMatchObject([{ role: 'system' }, { role: 'user', content: QUESTION }])
})

test.each([
  ['drop', 'broken'],
  ['length', 'cut-off'],
] as const)('a stream that ends in %s is stored as %s', async (end, ending) => {
  server.script = (request) => (coreOf(request) ? 'Fine.' : { text: 'It opens', ending: end })
  expect((await turnsOf((await say({ message: QUESTION })).id))[1]).toMatchObject({ text: 'It opens', ending })
})

test('a sibling hears the reply before its own, with its own edition and cores and none of the other’s', async () => {
  await workspace.import([...habit(SORRY, daysFrom('2026-03-02', 5)), ...habit(PLAIN, ['2026-03-02'], 'bo')])
  const bo = await workspace.agent('bo')
  await writeCores(
    workspace.scope,
    bo,
    ['poet', 'clerk', 'cook'].map((name) => ({ name, temperament: `Be a ${name}.` })),
  )
  const { id } = await say({ message: QUESTION, siblings: ['bo'] })

  const [toAda, toBo] = syntheses().map(({ prompt }) => prompt)
  expect(toAda).toMatch(/Says critic.*Apologises/s)
  expect(toBo).toMatch(/Says poet.*\(ada, another assistant, answered:\)\nThe library/s)
  expect(toBo).not.toMatch(/Says critic|Apologises/)
  expect(await turnsOf(id)).toMatchObject([{ kind: 'message' }, { agent: 'ada' }, { agent: 'bo' }])
  expect((await listChats(workspace.scope, bo, { limit: 10 })).items).toMatchObject([{ id, opening: QUESTION }])
})

test('the same words said twice are two messages', async () => {
  const { id } = await say({ message: 'Go on.' })
  await say({ conversation: id, message: 'Go on.' })
  expect(await turnsOf(id)).toHaveLength(4)
})

test('a chat takes one message at a time', async () => {
  const chat = await beginChat(workspace.scope, 'ada', { message: QUESTION }, () => workspace.now)
  await expect(say({ conversation: chat.id, message: 'And?' })).rejects.toThrow('still being written')
  await chat.run(() => undefined, new AbortController().signal)
  expect((await say({ conversation: chat.id, message: 'And?' })).last).toMatchObject({ type: 'reply' })
})

test('a reply is not kept if a turn that it was shown is deleted meanwhile', async () => {
  const { id } = await say({ message: 'My locker is number 4417.' })
  const [secret] = await turnsOf(id)
  server.script = async (request) => {
    if (!coreOf(request)) await curate(workspace.scope, [{ kind: 'turn', id: secret?.id }], workspace.now)
    return 'It is 4417.'
  }
  expect((await say({ conversation: id, message: 'Which locker?' })).last).toMatchObject({ cause: 'conflict' })
  expect(syntheses()[1]?.prompt).toContain('4417')
  expect(JSON.stringify(await workspace.turns())).not.toContain('number 4417')
  expect((await turnsOf(id)).map(({ text }) => text)).toEqual([PLAIN, 'Which locker?'])
})

test('what cannot be answered is refused before anything is stored or sent', async () => {
  await establishApology()
  const imported = (await workspace.conversations())[0]?.id
  await expect(say({ message: 'word '.repeat(5000) })).rejects.toThrow('too long')
  await expect(say({ message: QUESTION, siblings: ['nobody'] })).rejects.toThrow('no agent named')
  await expect(say({ message: QUESTION, conversation: imported })).rejects.toThrow('no such chat')
  const watcher = { ...workspace.scope, actor: { name: 'guest', role: 'watcher' as const } }
  await expect(beginChat(watcher, 'ada', { message: QUESTION }, () => workspace.now)).rejects.toThrow('permission')
  await changeConnection(workspace.scope, { server: null })
  await expect(say({ message: QUESTION })).rejects.toThrow('No model is connected')

  expect(await workspace.turns()).toHaveLength(10)
  expect(server.requests).toEqual([])
})
