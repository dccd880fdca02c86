import { readFileSync } from 'node:fs'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import * as allSnippets from '@/components/connect/snippets'
import { Ethogram } from '@/lib/client/sdk'
import { type Product, runCommand, startProduct } from '../product'
import { ANSWER, scriptedUpstream } from '../scripted-upstream'
import { conversation, exchange } from '../talk'
import { call, EVENTUALLY, establish, transcripts } from './store'

const snippets = { ...allSnippets }
const AWKWARD_NAME = `-it's "$(ada)"`
const ASKED = 'person text: When does the night ferry leave?'
const EXPLORED = 'Great question! The reading room is on the second floor, behind the zorvath shelves.'

let product: Product
let upstream: Awaited<ReturnType<typeof scriptedUpstream>>
let edition: Awaited<ReturnType<typeof establish>>
beforeAll(async () => {
  upstream = await scriptedUpstream()
  product = await startProduct({ env: { ETHOGRAM_UPSTREAM_URL: upstream.url } })
  edition = await establish(product, 'ada', [conversation(exchange(EXPLORED, '2026-05-03T15:00:00Z'))])
})
afterAll(async () => {
  await product.stop()
  upstream.close()
})

const target = (agent) => ({ url: product.url, agent })
const stored = (agent) => expect.poll(async () => (await transcripts(product, agent)).at(-1), EVENTUALLY)

async function run(script: string): Promise<string> {
  const keys = { OPENAI_API_KEY: 'made-up', ANTHROPIC_API_KEY: 'made-up', OPENAI_BASE_URL: upstream.url }
  const command = [process.execPath, '--input-type=module', '--eval', script]
  const { code, stdout, stderr } = await runCommand([], { command, env: keys })
  expect(code, stderr).toBe(0)
  return stdout.trim()
}

describe('the snippets', () => {
  test.each(['openAiSnippet', 'anthropicSnippet', 'clientSnippet'])(
    '%s gets an answer and records it',
    async (name) => {
      const agent = `${AWKWARD_NAME} ${name}`
      expect(await run(snippets[name](target(agent)))).toBe(ANSWER)
      await stored(agent).toEqual(expect.arrayContaining([ASKED, `agent text: ${ANSWER}`]))
    },
  )

  test('the client’s puts the edition into the prompt', async () => {
    await run(snippets.clientSnippet(target('ada')))
    expect(JSON.parse(upstream.requests.at(-1).raw).messages[0].content).toContain(edition.text)
  })

  test('curl records, whatever the agent’s name', async () => {
    await runCommand([], { command: ['sh', '-c', snippets.curlSnippet(target(AWKWARD_NAME))] })
    await stored(AWKWARD_NAME).toContain(ASKED)
  })

  test.each(Object.keys(snippets))('%s is in the docs as it is run', (name) => {
    const shown = snippets[name]({ url: 'http://127.0.0.1:4747', agent: 'ada' }, ['ethogram', 'mcp'])
    const squeezed = (text) => text.replace(/\s/g, '')
    expect(squeezed(readFileSync('docs/connect.md', 'utf8'))).toContain(squeezed(shown))
  })
})

describe.each(['http', 'stdio'])('MCP over %s', (transport) => {
  async function connect(agent: string) {
    const { mcpCommand } = await call(product, 'GET', '/connect')
    const snippet = transport === 'http' ? snippets.mcpHttpSnippet : snippets.mcpStdioSnippet
    const settings = JSON.parse(snippet(target(agent), mcpCommand)).mcpServers.ethogram
    const client = new Client({ name: 'test', version: '1' })
    await client.connect(
      transport === 'http'
        ? new StreamableHTTPClientTransport(new URL(settings.url))
        : new StdioClientTransport(settings),
    )
    onTestFinished(() => client.close())
    return client
  }

  test('gives an agent its edition, and nothing from behind the wall', async () => {
    const { items } = await call(product, 'GET', '/agents/ada/entries')
    const exploring = items.find(({ state }) => state === 'exploring')
    expect(JSON.stringify(await call(product, 'GET', '/agents/ada/notes'))).toContain('Great question')

    const client = await connect('ada')
    const [{ tools }, { resources }] = [await client.listTools(), await client.listResources()]
    expect(tools.map(({ name }) => name)).toEqual(['read_self_model', 'record_conversation'])
    const answers = [
      await client.callTool({ name: 'read_self_model', arguments: {} }),
      await client.readResource(resources[0]),
    ]
    expect([answers[0].content[0].text, answers[1].contents[0].text]).toEqual([edition.text, edition.text])
    expect(resources).toHaveLength(1)
    for (const hidden of [exploring.statement, 'Great question', 'zorvath'])
      expect(JSON.stringify(answers)).not.toContain(hidden)
  })

  test('records as that agent alone, and refuses a bad message with the reason', async () => {
    const agent = `${AWKWARD_NAME} ${transport}`
    const client = await connect(agent)
    const record = (messages) =>
      client.callTool({ name: 'record_conversation', arguments: { id: 'c', agent: 'bo', messages } })
    expect((await client.callTool({ name: 'read_self_model', arguments: {} })).structuredContent).toEqual({
      text: '',
      entries: [],
    })

    const messages = [
      { role: 'user', content: 'When?' },
      { role: 'assistant', name: 'bo', content: 'At ten.' },
    ]
    expect((await record(messages)).structuredContent).toEqual({ added: 2 })
    expect((await record(messages)).structuredContent).toEqual({ added: 0 })
    expect(await record([{ role: 'user', content: ' ' }])).toMatchObject({
      isError: true,
      content: [{ text: 'Every message is empty.' }],
    })
    await stored(agent).toEqual(['person text: When?', 'agent text: At ten.'])
    expect(await call(product, 'GET', '/agents/bo')).toMatchObject({ error: { code: 'not_found' } })
  })
})

test('`self-model` prints the edition and nothing else, and asks which agent if there are several', async () => {
  const print = (...flags) => runCommand(['self-model', '--data', product.dataFolder, ...flags])
  expect(await print('--agent', 'ada')).toEqual({ code: 0, stdout: `${edition.text}\n`, stderr: '' })
  expect(await print()).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(/--agent: .*ada/) })
})

describe('the client', () => {
  const said = [
    { role: 'user', content: 'Again?' },
    { role: 'assistant', content: 'Yes.' },
  ]
  const SAID = ['person text: Again?', 'agent text: Yes.']

  test('stores a batch once when its answer is lost, and a real repeat twice', async () => {
    let calls = 0
    async function losingTheFirstAnswer(...request) {
      const response = await fetch(...request)
      if (calls++ === 0) throw new Error('The connection was reset.')
      return response
    }
    const ethogram = new Ethogram({ ...target('retries'), fetch: losingTheFirstAnswer, onError: () => undefined })
    ethogram.record('c', said)
    ethogram.record('c', said)
    expect(await ethogram.flush(60_000)).toBe(true)
    expect(calls).toBe(2)
    await stored('retries').toEqual([...SAID, ...SAID])
  })

  test('loses only the message that is refused, and does not store an edition that it is sent', async () => {
    const errors = []
    const ethogram = new Ethogram({ ...target('refusals'), onError: ({ message }) => errors.push(message) })
    ethogram.record('c', [{ role: 'system', content: `Be brief.\n\n${edition.text}` }])
    ethogram.record('c', [{ role: 'narrator', content: 'Meanwhile' }])
    ethogram.record('c', said)
    expect(await ethogram.flush(60_000)).toBe(false)
    expect(errors).toEqual([expect.stringContaining('role')])
    await stored('refusals').toEqual(['system context: Be brief.', ...SAID])
  })

  test('gets each conversation’s arm of a hold-out test', async () => {
    await call(product, 'POST', '/agents/ada/hold-outs', { pattern: 'apologizes' })
    const ethogram = new Ethogram({ ...target('ada'), editionTimeoutMs: 60_000 })
    const isTold = async (id) => (await ethogram.edition(id)).entries.some(({ pattern }) => pattern === 'apologizes')
    const arms = () => Promise.all(Array.from({ length: 24 }, (_, number) => isTold(`c${number}`)))
    const first = await arms()
    expect(new Set(first).size).toBe(2)
    expect(await arms()).toEqual(first)
  })
})
