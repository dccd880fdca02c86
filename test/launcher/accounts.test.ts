import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { WAYS } from '@/components/connect/ways'
import { PASSWORD, type SharedProduct, setupCodeOf, startWithOwner, User, Visitor } from '@/test/accounts'
import { removeFolder, runCommand, scratchFolder, startProduct } from '@/test/product'
import { scriptedUpstream } from '@/test/scripted-upstream'

const PATIENTLY = { timeout: 30_000 }

const talk = (agent) => ({
  agent,
  messages: [
    { role: 'user', content: 'When does the ferry leave?' },
    { role: 'assistant', content: 'At ten.' },
  ],
})

const statusOf = async (visitor, method, path, body?) => (await visitor.send(method, `/api/v1${path}`, body)).status
const agentsOf = async (visitor) => (await visitor.call('GET', '/agents')).items.map(({ name }) => name)
const seatOf = async (member) => (await member.call('GET', '/members')).items.find(({ isYou }) => isYou).id

/** `fetch` sends no Host of one's choosing. */
async function withHeaders(url, headers) {
  const [response] = await once(request(url, { headers }).end(), 'response')
  response.resume()
  return response
}

test('the first owner inherits the local workspace, and the store asks for sign-in from then on', async () => {
  const dataFolder = scratchFolder()
  const user = { name: 'Olive', email: 'Olive@Example.org', password: PASSWORD }
  let product = await startProduct({ dataFolder })
  try {
    const local = new Visitor(product.url)
    await local.call('POST', '/conversations', talk('ada'))
    expect(await local.me()).toMatchObject({ accounts: false, role: 'steward', ownsInstance: true })
    expect(product.run.outcome.stdout).not.toContain('Setup code')
    expect(await statusOf(local, 'POST', '/auth/setup', { ...user, code: '' })).toBe(403)
    await product.stop()

    const publicUrl = 'https://ethogram.invalid'
    const flags = ['--host', '0.0.0.0', '--public-url', publicUrl, '--proxies', '1']
    product = await startProduct({ dataFolder, flags })
    const nobody = new Visitor(product.url)
    expect(await statusOf(nobody, 'GET', '/agents')).toBe(401)
    expect((await nobody.send('GET', '/settings')).headers.get('location')).toBe(`${publicUrl}/setup`)
    const auth = `${product.url}/api/v1/auth`
    expect((await withHeaders(auth, { host: 'ethogram.invalid', origin: publicUrl })).statusCode).toBe(200)
    expect((await withHeaders(auth, { host: 'elsewhere.invalid' })).statusCode).toBe(403)

    const setUp = (code, email = user.email) => nobody.send('POST', '/api/v1/auth/setup', { ...user, email, code })
    expect((await setUp('abcd-abcd-abcd-abcd')).status).toBe(403)
    const code = setupCodeOf(product)
    const made = await Promise.all([setUp(code), setUp(code.toUpperCase())])
    expect(made.map(({ status }) => status).sort()).toEqual([201, 409])
    expect(made.find(({ ok }) => ok).headers.get('set-cookie')).toMatch(/^__Secure-.*HttpOnly; Secure; SameSite=Lax/)
    expect((await setUp(code, 'second@example.org')).status).toBe(409)

    // Behind one proxy, the last address is the proxy's word, and any before it are the caller's.
    const signIn = async (password, forwarded) =>
      (await nobody.send('POST', '/api/v1/auth/sign-in', { ...user, password }, { 'x-forwarded-for': forwarded }))
        .status
    await Promise.all(Array.from({ length: 10 }, (_, n) => signIn('wrong', `claimed-${n}, first-caller`)))
    expect(await signIn(PASSWORD, 'claimed, first-caller')).toBe(429)
    expect(await signIn(PASSWORD, 'second-caller')).toBe(200)
    await product.stop()

    product = await startProduct({ dataFolder })
    const owner = new User(product.url, 'olive@example.org')
    expect(product.run.outcome.stdout).not.toContain('Setup code')
    expect(await statusOf(owner, 'GET', '/agents')).toBe(401)
    expect((await owner.send('POST', '/proxy/ada/v1/chat/completions', {})).status).toBe(401)
    expect((await owner.send('GET', '/settings')).headers.get('location')).toMatch(/\/sign-in\?next=%2Fsettings$/)
    await owner.signIn()
    expect(await agentsOf(owner)).toEqual(['ada'])

    const { workspace } = await owner.me()
    await owner.call('POST', '/workspaces', { name: 'Fresh' })
    await owner.call('DELETE', `/workspaces/${workspace.id}?name=Default`)
    expect((await runCommand(['report', '--data', dataFolder])).stdout).toContain('Nothing has been observed')
    expect((await runCommand(['report', '--workspace', 'Default', '--data', dataFolder])).code).toBe(1)
  } finally {
    await product.stop()
    removeFolder(dataFolder)
  }
}, 240_000)

describe('with an owner', () => {
  let product: SharedProduct
  let owner: User
  let upstream: Awaited<ReturnType<typeof scriptedUpstream>>

  beforeAll(async () => {
    upstream = await scriptedUpstream()
    product = await startWithOwner()
    owner = product.owner
  })

  afterAll(async () => {
    upstream?.close()
    await product?.stop()
  })

  const command = (...args) => runCommand([...args, '--data', product.dataFolder])

  test('an invitation lets in one person, once, in its role', async () => {
    const { secret, link } = await owner.call('POST', '/invitations', { role: 'watcher' })
    expect(link).toBe(`${product.url}/invitation#${secret}`)
    const join = (email, given = secret) =>
      statusOf(product.nobody, 'POST', '/auth/join', { secret: given, name: 'Wim', email, password: PASSWORD })

    expect(await join('wim@example.org', 'made-up')).toBe(404)
    expect(await join(owner.email)).toBe(409)
    expect(await statusOf(owner, 'POST', '/me/memberships', { secret })).toBe(409)
    const emails = ['wim@example.org', 'wam@example.org']
    const statuses = await Promise.all(emails.map((email) => join(email)))
    expect(statuses.toSorted()).toEqual([201, 404])

    const joined = await new User(product.url, emails[statuses.indexOf(201)]).signIn()
    expect(await joined.me()).toMatchObject({ role: 'watcher', ownsInstance: false, workspace: { name: 'Default' } })
    await expect(new User(product.url, emails[statuses.indexOf(404)]).signIn()).rejects.toThrow('401')
    expect(await statusOf(joined, 'POST', '/invitations', { role: 'watcher' })).toBe(403)
    expect(await statusOf(joined, 'POST', '/workspaces', { name: 'Mine' })).toBe(403)
    expect((await product.nobody.send('POST', '/api/auth/sign-up/email', {})).ok).toBe(false)
  })

  test('wrong passwords are limited, whatever the forwarding headers claim', async () => {
    const { email } = await owner.addMember('watcher')
    const guess = (password, n) => {
      const headers = { 'x-forwarded-for': `a-${n}`, 'x-real-ip': `b-${n}`, 'x-ethogram-peer': `c-${n}` }
      return product.nobody.send('POST', '/api/v1/auth/sign-in', { email, password }, headers)
    }
    const guesses = await Promise.all(Array.from({ length: 14 }, (_, n) => guess('wrong', n)))
    expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), ...Array(4).fill(429)])
    const right = await guess(PASSWORD, 99)
    expect(right.status).toBe(429)
    expect(Number(right.headers.get('retry-after'))).toBeGreaterThan(600)
    await new User(product.url, owner.email).signIn()
  })

  test('changing or resetting a password, and signing out, end the sessions that they should', async () => {
    const here = await owner.addMember('watcher')
    const elsewhere = await new User(product.url, here.email).signIn()
    const newPassword = 'another long password'
    expect(await statusOf(here, 'POST', '/me/password', { currentPassword: 'wrong', newPassword })).toBe(400)
    expect(await statusOf(elsewhere, 'GET', '/me')).toBe(200)
    await here.call('POST', '/me/password', { currentPassword: PASSWORD, newPassword })
    expect([await statusOf(here, 'GET', '/me'), await statusOf(elsewhere, 'GET', '/me')]).toEqual([200, 401])

    const { stdout } = await command('reset-password', here.email)
    expect(await statusOf(here, 'GET', '/me')).toBe(401)
    await expect(here.signIn(newPassword)).rejects.toThrow('401')
    await here.signIn(stdout.trim())
    expect(await statusOf(here, 'GET', '/me')).toBe(200)
    await here.call('POST', '/auth/sign-out')
    expect(await statusOf(here, 'GET', '/me')).toBe(401)
    expect(await command('reset-password', 'who@example.org')).toMatchObject({ code: 1, stdout: '' })
  })

  test('a workspace is made, filled from the command line, switched to, renamed and deleted', async () => {
    const steward = await owner.addMember('steward')
    const { id } = await steward.call('POST', '/workspaces', { name: 'Lab' })
    const file = join(product.dataFolder, 'talk.jsonl')
    writeFileSync(file, JSON.stringify(talk('lab-agent')))
    expect((await command('import', file, '--workspace', 'Lab')).code).toBe(0)
    expect((await command('report', '--workspace', id)).stdout).toContain('lab-agent')
    expect((await command('self-model', '--workspace', 'Lob')).stderr).toContain(`Lab (${id})`)

    expect(await agentsOf(steward)).not.toContain('lab-agent')
    await steward.call('PUT', '/me/workspace', { id })
    expect(await agentsOf(steward)).toEqual(['lab-agent'])
    expect(await statusOf(owner, 'PUT', '/me/workspace', { id })).toBe(404)
    expect((await owner.send('GET', '/api/v1/agents', undefined, { 'x-ethogram-workspace': id })).status).toBe(403)

    await steward.call('PATCH', `/workspaces/${id}`, { name: 'Field' })
    const token = await steward.addToken('watcher')
    expect(await statusOf(steward, 'DELETE', `/workspaces/${id}?name=Lab`)).toBe(400)
    expect(await agentsOf(token)).toEqual(['lab-agent'])
    await steward.call('DELETE', `/workspaces/${id}?name=Field`)
    expect((await steward.me()).workspaces.map(({ name }) => name)).toEqual(['Default'])
    expect(await statusOf(token, 'GET', '/agents')).toBe(401)
  })

  test('only the owner can end the owner’s stewardship', async () => {
    const there = await owner.addWorkspace('Annex')
    const [steward, path] = [await there.addMember('steward'), `/members/${await seatOf(there)}`]
    expect(await statusOf(steward, 'PATCH', path, { role: 'watcher' })).toBe(403)
    expect(await statusOf(steward, 'DELETE', path)).toBe(403)
    await there.call('PATCH', path, { role: 'watcher' })
    await steward.call('DELETE', path)
    expect((await there.me()).role).toBe(null)
  })

  test('a token follows its maker down, and dies with their membership', async () => {
    const maker = await owner.addMember('steward')
    const [token, agent] = [await maker.addToken('steward'), await maker.addToken('agent', 'ada')]
    const record = (holder) => statusOf(holder, 'POST', '/conversations', talk('ada'))
    expect([await record(token), await record(agent)].every((status) => status < 300)).toBe(true)
    expect(await statusOf(token, 'POST', '/tokens', { name: 'child', role: 'watcher' })).toBe(403)
    expect(await statusOf(maker, 'POST', '/tokens', { name: 'graphs', role: 'metrics' })).toBe(403)
    expect((await (await owner.addToken('steward')).me()).ownsInstance).toBe(false)
    expect(await statusOf(await owner.addToken('metrics'), 'GET', '/agents')).toBe(403)

    const seat = await seatOf(maker)
    await owner.call('PATCH', `/members/${seat}`, { role: 'watcher' })
    expect([await record(token), await record(agent), await statusOf(token, 'GET', '/agents')]).toEqual([403, 403, 200])
    expect(await statusOf(maker, 'POST', '/tokens', { name: 'more', role: 'steward' })).toBe(403)

    await owner.call('DELETE', `/members/${seat}`)
    expect(await statusOf(token, 'GET', '/agents')).toBe(401)
    expect(await maker.me()).toMatchObject({ role: null, workspace: null, workspaces: [] })
    expect(await statusOf(maker, 'GET', '/agents')).toBe(403)
  })

  test('an agent’s token reaches the proxy, OTLP and MCP of its own workspace, and no provider sees it', async () => {
    const there = await owner.addWorkspace('Harbour')
    await there.call('PUT', '/upstreams/openai', { url: upstream.url })
    const holder = await there.addToken('agent', 'ferry')
    const asked = { model: 'ferry-1', messages: [{ role: 'user', content: 'When?' }] }
    const provider = new Visitor(product.url, { authorization: 'Bearer provider-key' })
    const ask = async (agent, headers) =>
      (await provider.send('POST', `/proxy/${agent}/v1/chat/completions`, asked, headers)).text()

    expect(await ask('ferry', holder.headers)).toContain('x-ethogram-token')
    expect(await ask('sibling', holder.proxyHeaders)).toContain('forbidden')
    expect(upstream.requests).toEqual([])
    expect(await ask('ferry', holder.proxyHeaders)).toContain('half past ten')
    expect(upstream.requests[0].headers.authorization).toBe('Bearer provider-key')
    expect(JSON.stringify(upstream.requests)).not.toContain(holder.token)
    await expect.poll(() => agentsOf(there), PATIENTLY).toEqual(['ferry'])
    expect(await agentsOf(owner)).not.toContain('ferry')

    const tools = { jsonrpc: '2.0', id: 1, method: 'tools/list' }
    const others = async () => [
      (await holder.send('POST', '/v1/traces', { resourceSpans: [] })).status,
      (await holder.send('POST', '/mcp/ferry', tools, { accept: 'application/json, text/event-stream' })).status,
    ]
    expect(await others()).toEqual([200, 200])
    expect((await there.call('GET', '/tokens')).items[0]).toMatchObject({ lastUsedAt: expect.any(String) })

    await there.call('DELETE', `/tokens/${holder.id}`)
    expect(await ask('ferry', holder.proxyHeaders)).toContain('not valid')
    expect(upstream.requests).toHaveLength(1)
    expect(await others()).toEqual([401, 401])
  })

  describe('the Connect page’s snippets', () => {
    let there: User
    beforeAll(async () => {
      there = await owner.addWorkspace('Snippets')
      for (const dialect of ['openai', 'anthropic'])
        await there.call('PUT', `/upstreams/${dialect}`, { url: upstream.url })
    })

    async function snippetsFor(way, agent) {
      const { token } = await there.addToken('agent', agent)
      const codes = WAYS[way].snippets({ url: product.url, agent, token }, {}).map(({ code }) => code)
      return { token, codes }
    }

    function run(code, token) {
      const keys = { OPENAI_API_KEY: 'made-up', ANTHROPIC_API_KEY: 'made-up', OPENAI_BASE_URL: upstream.url }
      const env = { ...keys, ETHOGRAM_TOKEN: token, ETHOGRAM_RECORDER_FOLDER: join(product.dataFolder, 'recorder') }
      const inShell = ['sh', '-c', `ethogram() { "${process.execPath}" dist/bin/cli.js "$@"; }; ${code}`]
      const command = code.startsWith('import') ? [process.execPath, '--input-type=module', '--eval', code] : inShell
      return runCommand([], { command, env })
    }

    test.each([
      ['proxy', 0],
      ['proxy', 1],
      ['otlp', 0],
      ['client', 0],
      ['recorder', 0],
      ['api', 0],
    ])('%s %i records with the token in its environment, and holds none itself', async (way, index) => {
      const agent = `${way}-${index}`
      const { token, codes } = await snippetsFor(way, agent)
      expect(codes[index]).not.toContain(token)
      const { code, stderr } = await run(codes[index], token)
      expect(code, stderr).toBe(0)
      await expect.poll(() => agentsOf(there), PATIENTLY).toContain(agent)
    })

    test('`ship` sends what a recorder could not send without a token', async () => {
      const agent = `-it's "$(late)"`
      const { token, codes } = await snippetsFor('recorder', agent)
      await run(codes[0].replace('flush()', 'flush(500)'), '')
      expect(await agentsOf(there)).not.toContain(agent)
      expect((await run(codes[1], token)).stdout).toMatch(/^Sent [1-9]\d* events/)
      expect(await agentsOf(there)).toContain(agent)
    })

    test('MCP’s settings carry the token', async () => {
      const { codes } = await snippetsFor('mcp', 'hosted')
      expect(codes).toHaveLength(1)
      const { url, headers } = JSON.parse(codes[0]).mcpServers.ethogram
      const client = new Client({ name: 'test', version: '1' })
      await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }))
      await client.callTool({ name: 'record_conversation', arguments: { id: 'c', messages: talk('hosted').messages } })
      await client.close()
      expect(await agentsOf(there)).toContain('hosted')
    })
  })

  test('an agent’s token records as that agent, reads its edition and snapshot, and nothing of a sibling’s', async () => {
    const holder = await owner.addToken('agent', 'own')
    await holder.call('POST', '/conversations', talk('own'))
    await owner.call('POST', '/conversations', talk('other'))
    expect(await statusOf(holder, 'POST', '/conversations', talk('other'))).toBe(403)
    const paths = ['own', 'other'].flatMap((agent) =>
      ['self-model', 'snapshot', 'notes', 'conversations'].map((rest) => `/agents/${agent}/${rest}`),
    )
    const statuses = (caller) => Promise.all(paths.map((path) => statusOf(caller, 'GET', path)))
    expect(await statuses(owner)).toEqual(Array(8).fill(200))
    expect(await statuses(holder)).toEqual([200, 200, ...Array(6).fill(403)])
  })

  test('an event stream ends when its access does, and no other with it', async () => {
    const [removed, reset] = [await owner.addMember('watcher'), await owner.addMember('watcher')]
    const token = await owner.addToken('watcher')
    const streams = await Promise.all([removed, token, reset].map((each) => each.send('GET', '/api/v1/events')))
    expect(streams.map(({ status }) => status)).toEqual([200, 200, 200])
    const [ofRemoved, ofToken, ofReset] = streams.map((stream) => stream.text())

    await owner.call('DELETE', `/members/${await seatOf(removed)}`)
    await owner.call('DELETE', `/tokens/${token.id}`)
    const heard = await Promise.all([ofRemoved, ofToken])
    await owner.call('POST', '/conversations', talk('streamed'))
    const { id: agentId } = (await owner.call('GET', '/agents')).items.find(({ name }) => name === 'streamed')
    await command('reset-password', reset.email)
    expect(await ofReset).toContain(agentId)
    expect(heard.join('')).not.toContain(agentId)
  })

  test('no list or export holds a secret', async () => {
    const { token } = await owner.addToken('watcher')
    const { secret } = await owner.call('POST', '/invitations', { role: 'watcher', label: 'for Wim' })
    const read = async (path) => (await owner.send('GET', `/api/v1${path}`)).text()
    const [tokens, invitations, exported] = await Promise.all(['/tokens', '/invitations', '/export'].map(read))
    expect(tokens).toContain(token.slice(-4))
    expect(invitations).toContain('for Wim')
    expect(exported).toContain('{"type":"end"}')
    expect(tokens + invitations).not.toMatch(new RegExp(`${token}|${secret}|hash`))
    expect(exported).not.toMatch(/"type":"(user|session|account|cookie-secret|membership|invitation|api-token)"/)
    expect(exported).not.toContain(owner.email)
    expect(product.run.outcome.stderr).toBe('')
  })

  test('a download outlives a switch of workspace, and fails visibly if its access ends', async () => {
    const there = await owner.addWorkspace('Archive')
    // More than the sockets hold, so that the export waits for its reader.
    const messages = [{ role: 'system', content: 'ferry '.repeat(150_000) }, ...talk('ada').messages]
    for (let id = 0; id < 24; id++) await there.call('POST', '/conversations', { id: `${id}`, agent: 'ada', messages })
    const [switcher, removed] = [await there.addMember('steward'), await there.addMember('steward')]
    const [kept, cut] = await Promise.all([switcher, removed].map((each) => each.send('GET', '/api/v1/export')))

    const { id } = await switcher.call('POST', '/workspaces', { name: 'Next' })
    await switcher.call('PUT', '/me/workspace', { id })
    await there.call('DELETE', `/members/${await seatOf(removed)}`)
    expect((await kept.text()).slice(-15)).toBe('{"type":"end"}\n')
    await expect(cut.text().then(() => 'saved')).rejects.toThrow('terminated')
  })
})
