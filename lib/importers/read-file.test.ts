import { Readable } from 'node:stream'
import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { linesOf } from './lines'
import { readFile } from './read-file'

const line = (id) => JSON.stringify({ id, messages: [{ role: 'user', content: `Blåbær 🫐 ${id}` }] })

function inPieces(bytes, size) {
  const count = Math.ceil(bytes.length / size)
  return Readable.from(Array.from({ length: count }, (_, index) => bytes.subarray(index * size, (index + 1) * size)))
}

async function read(bytes, size = 4096) {
  const items = []
  for await (const item of readFile(inPieces(Buffer.from(bytes), size), { timeZone: 'UTC' })) {
    items.push(
      item.skipped ? `${item.skipped.where}: ${item.skipped.reason}` : item.conversation.messages[0].parts[0].text,
    )
  }
  return items
}

const FILE = `\ufeff${line('a')}\r\n\r\n{"secret": tor\r\n${line('b')}`

test.each([1, 7, 4096])(
  'a torn line is skipped by its number, in pieces of %i bytes, plain or gzipped',
  async (size) => {
    const wanted = ['Blåbær 🫐 a', 'line 3: Not valid JSON.', 'Blåbær 🫐 b']
    expect(await read(FILE, size)).toEqual(wanted)
    expect(await read(gzipSync(FILE), size)).toEqual(wanted)
  },
)

test('a gzip file that is cut short gives what it holds, and says where it stopped', async () => {
  const whole = gzipSync(Array.from({ length: 5000 }, (_, index) => line(index)).join('\n'))
  const items = await read(whole.subarray(0, whole.length / 2))
  expect(items.length).toBeGreaterThan(1000)
  expect(items.at(-1)).toBe(`line ${items.length} onward: The gzip data is damaged or cut short.`)
})

test('UTF-16 is named as the cause', async () => {
  expect(await read(Buffer.from(FILE, 'utf16le'))).toEqual([expect.stringContaining('UTF-16')])
})

test('a line over the limit is dropped without its neighbours', async () => {
  const texts = []
  for await (const { text } of linesOf(inPieces(Buffer.from('ab\nabcdefgh\ncd'), 3), 4)) texts.push(text)
  expect(texts).toEqual(['ab', null, 'cd'])
})

test('a cut or mutated file gives results or reasons, and never throws', async () => {
  const property = fc.asyncProperty(fc.boolean(), fc.nat(), fc.nat(255), fc.nat(), async (zipped, at, byte, cut) => {
    const bytes = zipped ? gzipSync(FILE) : Buffer.from(FILE)
    bytes[at % bytes.length] = byte
    expect((await read(bytes.subarray(0, 12 + (cut % bytes.length)))).length).toBeGreaterThan(0)
  })
  await fc.assert(property, { seed: 2, numRuns: 200 })
})
