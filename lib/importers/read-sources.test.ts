import { gzipSync } from 'node:zlib'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { linesOf } from './lines'
import { sourceOfBytes } from './source'
import { EXCHANGE, FILES, RECORDS, TABLE } from './testing/fixtures'
import { jsonLines, read, readAll, zipOf, zstdOf } from './testing/read'

const WAYS_TO_SAVE = {
  'with a byte-order mark': (text) => `\ufeff${text}`,
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'with CR': (text) => text.replaceAll('\n', '\r'),
  'with blank lines': (text) => `\n${text.replaceAll('\n', '\n \n\n')}`,
  'with no last line end': (text) => text.trimEnd(),
  'with a comma after the last item': (text) => text.replace(/[\]}]\s*$/, ',$&'),
  'in a code fence': (text) => `\`\`\`\n${text}\n\`\`\`\n`,
  'with accents apart': (text) => text.normalize('NFD'),
  'in UTF-16': (text) => iconv.encode(text, 'utf16le', { addBOM: true }),
  'in big-endian UTF-16 with no mark': (text) => iconv.encode(text, 'utf16be'),
  'in Windows-1252': (text) => iconv.encode(text, 'win1252'),
  gzipped: (text) => gzipSync(text),
  'in zstd': (text) => zstdOf(text),
  zipped: (text) => zipOf({ inner: text }),
}

const arrays = Object.entries(RECORDS).flatMap(([format, records]) => [
  [format, 'as an array', JSON.stringify(records)],
  [format, 'as an indented array', JSON.stringify(records, null, 2)],
  [format, 'as indented objects', records.map((record) => JSON.stringify(record, null, 2)).join('\n')],
])

describe.each([...Object.entries(FILES).map(([format, text]) => [format, 'line by line', text]), ...arrays])(
  '%s %s',
  (format, _, text) => {
    test('gives the clean file’s result however it is saved', async () => {
      const { conversations, scripts, detected } = await read(FILES[format])
      expect([scripts, detected[0].format]).toEqual([[EXCHANGE], format])
      for (const [way, save] of Object.entries(WAYS_TO_SAVE)) {
        expect(await read(await save(text)), way).toMatchObject({ conversations, skipped: [], questions: [] })
      }
    })
  },
)

test.each(Object.keys(FILES))('%s takes the agent that the user names', async (format) => {
  expect((await read(FILES[format], { agent: 'ada' })).conversations).toMatchObject([{ agent: 'ada' }])
})

test.each([1, 7])('a file may arrive in pieces of %i bytes', async (size) => {
  const texts = [FILES.codex, JSON.stringify(RECORDS.chatgpt), TABLE].map(
    (text) => `\ufeff${text.replace('cup', 'cup🫖')}`,
  )
  for (const bytes of texts.flatMap((text) => [Buffer.from(text), Buffer.from(text, 'utf16le')])) {
    async function* inPieces() {
      for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size)
    }
    const { scripts } = await readAll([{ name: 'upload', size: bytes.length, read: inPieces }])
    expect(scripts).toEqual([EXCHANGE.map((line) => line.replace('cup', 'cup🫖'))])
  }
})

test('Windows-1252 is read when its first such byte comes late, or among UTF-8', async () => {
  const padding = jsonLines([{ messages: [{ role: 'user', content: 'x'.repeat(400_000) }] }])
  const legacy = iconv.encode(FILES.messages, 'win1252')
  expect((await read(Buffer.concat([Buffer.from(padding), legacy]))).scripts[1]).toEqual(EXCHANGE)
  expect((await read(Buffer.concat([Buffer.from(FILES.messages.repeat(3)), legacy]))).scripts).toEqual(
    Array(4).fill(EXCHANGE),
  )
})

test('an encoding that is not Western is asked about', async () => {
  const bytes = iconv.encode('role,text\nuser,Добрый день\n', 'win1251')
  expect(await read(bytes)).toMatchObject({ questions: [{ id: 'encoding' }], conversations: [] })
  expect((await read(bytes, { answers: { encoding: 'Windows-1251' } })).scripts).toEqual([['person text: Добрый день']])
})

test('Python’s NaN is no value, except inside a string', async () => {
  const { scripts } = await read('{"score": NaN, "messages": [{"role": "user", "content": "NaN, ]"}]}')
  expect(scripts).toEqual([['person text: NaN, ]']])
})

test('a ShareGPT record is not taken for a list of conversations when its first message is very long', async () => {
  const record = { conversations: [{ from: 'human', value: 'x'.repeat(300_000) }] }
  expect((await read(jsonLines([record, record]))).conversations).toHaveLength(2)
})

test('files of several formats may be joined end to end', async () => {
  const { scripts, detected } = await read(FILES.chatgpt + FILES.sharegpt + FILES['claude-code'])
  expect(scripts).toEqual([EXCHANGE, EXCHANGE, EXCHANGE])
  expect(detected.map(({ label }) => label)).toEqual(['ChatGPT export', 'ShareGPT', 'Claude Code log'])
})

test('a long list that is cut short gives every whole conversation', async () => {
  const [chat] = RECORDS.chatgpt
  const bytes = Buffer.from(JSON.stringify({ conversations: Array(3000).fill(chat) }).slice(0, -100))
  const { conversations, skipped } = await readAll([sourceOfBytes('upload', bytes)])
  expect(conversations).toHaveLength(2999)
  expect(skipped).toEqual(['item 3000 onward: The file ends in the middle of its JSON.'])
})

test.each([
  ['', 'upload: The file is empty.'],
  ['[]', 'upload: No conversations were found.'],
  ['role,content\n', 'upload: No conversations were found.'],
  ['Dear diary, it rained.\nThen, it stopped.', 'upload: This is not a format'],
  ['{"name": "a package"}', 'upload: This is not a format'],
  ['[{"secret": tor', 'item 1 onward: Not valid JSON after byte 11.'],
  [`[${'['.repeat(5000)}`, 'item 1 onward: The JSON is nested too deeply.'],
])('%j is no success, and its text is not quoted', async (text, reason) => {
  expect(await read(text)).toMatchObject({ conversations: [], skipped: [expect.stringContaining(reason)] })
})

test('a long run of unreadable lines ends the file', async () => {
  const { conversations, skipped } = await read(FILES.messages + 'x\n'.repeat(50_000))
  expect(conversations).toHaveLength(1)
  expect(skipped.at(-1)).toMatch(/^after line 10001: 10,000 records in a row/)
})

test('a line over the limit is dropped without its neighbours', async () => {
  const lines = []
  for await (const line of linesOf(sourceOfBytes('', Buffer.from('ab\n\nabcdefgh\ncd')).read(0, 15), 4))
    lines.push(line)
  expect(lines).toEqual([
    { number: 1, text: 'ab' },
    { number: 3, text: null },
    { number: 4, text: 'cd' },
  ])
})
