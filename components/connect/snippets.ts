// The page and docs/connect.md show these, and the tests run them.
import { literal, shellWord } from './literal'
import { optionsFor, type Target } from './target'

const QUESTION = "[{ role: 'user', content: 'When does the night ferry leave?' }]"

const proxyUrl = ({ url, agent }: Target): string => `${url}/proxy/${encodeURIComponent(agent)}`

function proxyOptions(target: Target, path = ''): string {
  const header = "defaultHeaders: { 'x-ethogram-token': process.env.ETHOGRAM_TOKEN }"
  return optionsFor(target, [`baseURL: ${literal(proxyUrl(target) + path)}`], header)
}

function clientOptions(target: Target): string {
  const options = [`url: ${literal(target.url)}`, `agent: ${literal(target.agent)}`]
  return optionsFor(target, options, 'token: process.env.ETHOGRAM_TOKEN')
}

export function openAiSnippet(target: Target): string {
  return `import OpenAI from 'openai'

const openai = new OpenAI(${proxyOptions(target, '/v1')})

const answer = await openai.chat.completions.create({
  model: 'gpt-4o-mini',
  messages: ${QUESTION},
})
console.log(answer.choices[0].message.content)`
}

export function anthropicSnippet(target: Target): string {
  return `import Anthropic from '@anthropic-ai/sdk'

const anthropic = new Anthropic(${proxyOptions(target)})

const answer = await anthropic.messages.create({
  model: 'claude-haiku-4-5',
  max_tokens: 1024,
  messages: ${QUESTION},
})
console.log(answer.content.at(-1).text)`
}

export function clientSnippet(target: Target): string {
  return `import { Ethogram } from 'ethogram/client'
import OpenAI from 'openai'

const ethogram = new Ethogram(${clientOptions(target)})
const conversation = crypto.randomUUID()
const asked = ${QUESTION}

const edition = await ethogram.edition(conversation)
const { model, choices } = await new OpenAI().chat.completions.create({
  model: 'gpt-4o-mini',
  messages: [{ role: 'system', content: \`Be brief.\\n\\n\${edition.text}\` }, ...asked],
})
console.log(choices[0].message.content)

ethogram.record(conversation, [...asked, choices[0].message], { model })
await ethogram.flush()`
}

export function recorderSnippet(target: Target): string {
  return `import { Recorder } from 'ethogram/client'

const recorder = new Recorder(${clientOptions(target)})
const bookings = new Set()

const book = recorder.action('book', (cabin) => bookings.add(cabin), {
  expect: (cabin) => \`Cabin \${cabin} is booked\`,
  look: () => [...bookings],
  check: (booked, { args: [cabin] }) => booked.includes(cabin),
})
book(12)

recorder.scorecard({ outcome: bookings.has(12) ? 'success' : 'failure' })
await recorder.flush()`
}

function mcpSettings(server: object): string {
  return JSON.stringify({ mcpServers: { ethogram: server } }, null, 2)
}

export function mcpHttpSnippet({ url, agent, token }: Target): string {
  const headers = token && { Authorization: `Bearer ${token}` }
  return mcpSettings({ type: 'http', url: `${url}/mcp/${encodeURIComponent(agent)}`, headers })
}

export function mcpStdioSnippet({ agent }: Target, [command, ...args]: readonly string[]): string {
  return mcpSettings({ command, args: [...args, `--agent=${agent}`] })
}

export function curlSnippet({ url, agent, token }: Target): string {
  const body = `{"id": "c1", "agent": ${JSON.stringify(agent)}, "messages": [
  {"role": "user", "content": "When does the night ferry leave?"},
  {"role": "assistant", "content": "It leaves at half past ten."}]}`
  const header = token ? ' --header "Authorization: Bearer $ETHOGRAM_TOKEN"' : ''
  return `curl ${shellWord(`${url}/api/v1/conversations`)}${header} --data ${shellWord(body)}`
}
