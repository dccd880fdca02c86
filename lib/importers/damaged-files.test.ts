import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { code, FILES, gpt, RECORDS, rollout, webUiChat } from './testing/fixtures'
import { jsonLines, read, zipOf, zstdOf } from './testing/read'

const TEXTS = [...Object.values(FILES), ...Object.values(RECORDS).map((records) => JSON.stringify(records, null, 1))]

const PACKINGS = {
  plain: async (text) => Buffer.from(text),
  'UTF-16': async (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  gzip: async (text) => gzipSync(text),
  zstd: async (text) => zstdOf(text),
  zip: (text) => zipOf({ inner: text }),
  'nested zip': async (text) => zipOf({ 'inner.zip': await zipOf({ inner: text }) }, { level: 0 }),
}

/** A reason or a result, and nothing in either that the database would refuse. */
async function expectOutcome(content) {
  const { conversations, skipped, questions, detected } = await read(content)
  expect(conversations.length + skipped.length).toBeGreaterThan(0)
  JSON.stringify([conversations, skipped, questions, detected], (_, value) => {
    if (typeof value === 'string') expect(value.isWellFormed() && !value.includes('\0')).toBe(true)
    return value
  })
  for (const { statedAt } of conversations.flatMap(({ messages }) => messages))
    expect(statedAt?.getTime()).not.toBeNaN()
}

test.each(Object.keys(PACKINGS))(
  'a %s file that is cut or has wrong bytes gives a reason or a result',
  async (packing) => {
    const files = await Promise.all(TEXTS.map(PACKINGS[packing]))
    const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 })
    const property = fc.asyncProperty(
      fc.constantFrom(...files),
      changes,
      fc.option(fc.nat(), { freq: 2 }),
      (file, edits, cut) => {
        const bytes = Buffer.from(file)
        for (const [at, byte] of edits) bytes[at % bytes.length] = byte
        return expectOutcome(bytes.subarray(0, cut === null ? undefined : cut % bytes.length))
      },
    )
    await fc.assert(property, { seed: 7, numRuns: 150 })
  },
)

const call = { type: 'tool_use', id: 't', name: 'ls', input: {} }
const result = { type: 'tool_result', tool_use_id: 't', content: [{ type: 'text', text: 'ok' }] }
const output = [
  { type: 'function_call', call_id: 'c', name: 'ls', arguments: '{}' },
  { type: 'function_call_output', call_id: 'c', output: 'ok' },
]

const WITH_TOOLS = [
  [code.reply('a', null, call), code.user('r', 'a', [result], { isSidechain: true, agentId: 'k' })],
  rollout.stamped([
    rollout.meta(),
    ...output.map((item) => rollout.item(item.type, item)),
    rollout.event('thread_rolled_back', { num_turns: 1 }),
  ]),
  [
    gpt.chat([
      gpt.message('assistant', 'ls', { recipient: 'shell' }),
      gpt.message('tool', { content_type: 'multimodal_text', parts: [{ content_type: 'x' }] }),
    ]),
  ],
  [webUiChat([{ role: 'assistant', output, files: [{ name: 'a' }] }])],
  [
    {
      system: 'Hi',
      messages: [
        { role: 'assistant', content: [call] },
        { role: 'user', content: [result] },
      ],
    },
  ],
  [
    {
      conversations: [{ from: 'function_call', value: '{"name":"ls"}' }],
      chosen: { from: 'gpt', value: 'ok' },
      rejected: 'no',
    },
  ],
]

function fieldsIn(value) {
  if (typeof value !== 'object' || value === null) return []
  return Object.keys(value).flatMap((key) => [[value, key], ...fieldsIn(value[key])])
}

test('a record with any value in any field gives a reason or a result', async () => {
  const awkward = fc.constantFrom(
    undefined,
    null,
    '',
    '\0\ud83d',
    '__proto__',
    'n1',
    'a',
    -1,
    1e300,
    [],
    [null],
    {},
    { toString: 1 },
  )
  const changes = fc.array(fc.tuple(fc.nat(), fc.oneof(awkward, awkward, fc.jsonValue({ maxDepth: 2 }))), {
    minLength: 1,
    maxLength: 3,
  })
  const property = fc.asyncProperty(
    fc.constantFrom(...Object.values(RECORDS), ...WITH_TOOLS),
    changes,
    (original, edits) => {
      const records = structuredClone(original)
      const fields = fieldsIn(records)
      for (const [at, value] of edits) Reflect.set(...fields[at % fields.length], value)
      return expectOutcome(jsonLines(records))
    },
  )
  await fc.assert(property, { seed: 7, numRuns: 1500 })
})

test.each([
  '<details type="reasoning" a="',
  '<system-reminder>',
  '<system-reminder></system-reminder>',
  '\ue200',
  ' ',
  '```',
  '\n',
])('a message of %j over and over is read in good time', async (piece) => {
  const text = JSON.stringify(`x${piece.repeat(500_000 / piece.length)}x`).slice(1, -1)
  const started = performance.now()
  for (const format of Object.keys(RECORDS)) await expectOutcome(FILES[format].replace(/Until six|Is the/g, text))
  expect(performance.now() - started).toBeLessThan(20_000)
})
