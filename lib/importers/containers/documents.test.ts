import { createHash } from 'node:crypto'
import { gzipSync } from 'node:zlib'
import { SplitDataWriter, TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js'
import { expect, test } from 'vitest'
import { sourceOfBytes } from '../source'
import { EXCHANGE, FILES, gpt } from '../testing/fixtures'
import { read, readAll, readFiles, zipOf, zstdOf } from '../testing/read'

const COMPRESSED_ZSTD = 'KLUv/QRovQEAQsMLEaDtPH8ANf1WmavW9I2fEIJHYJp5ccKIrMj1r+1rjD7utuH1u9hdFn1vOt3LLgMBAM5Yyo8zmdA='

const exportOf = (text) => JSON.stringify([gpt.chat([gpt.message('user', text)], { id: text })])
const noise = (length) => createHash('shake256', { outputLength: length }).update('noise').digest()
const idsOf = ({ conversations }) => conversations.map(({ externalId }) => externalId)

test('an export’s numbered files are read in order, and nothing else in it is', async () => {
  const outcome = await read(
    await zipOf({
      'chats/conversations-010.json': exportOf('second'),
      'chats/conversations-002.json': exportOf('first'),
      'chats/shared_conversations.json': exportOf('shared'),
      'chats/user.json': exportOf('account'),
      'chats/message_feedback.json': '[{"rating":"up"}]',
      'chats/file-0123456789abcdefgh-notes.json': exportOf('uploaded'),
      '__MACOSX/chats/._conversations-002.json': exportOf('fork'),
    }),
  )
  expect(idsOf(outcome)).toEqual(['first', 'second'])
  expect(outcome.skipped).toEqual([])
  expect(outcome.detected[0]).toMatchObject({
    file: 'upload/chats/conversations-002.json',
    format: 'chatgpt',
    details: ['zip'],
  })
})

test.each([0, 6])('a zip inside a zip is read, at compression level %i, and uploaded files are not', async (level) => {
  const inner = await zipOf({ 'conversations.json': exportOf('chat') })
  const uploads = await zipOf({ 'old.json': exportOf('uploaded') })
  const outer = await zipOf(
    { 'Activity/Conversations_x-chatgpt-0001.zip': inner, 'Activity/Files_x-0001.zip': uploads },
    { level },
  )
  expect(idsOf(await read(outer))).toEqual(['chat'])
})

test('media in a zip is passed over', async () => {
  const zip = await zipOf({ 'a.png': noise(2_000_000), 'conversations.json': exportOf('chat') }, { level: 0 })
  const source = sourceOfBytes('export.zip', zip)
  let fetched = 0
  async function* counting(start, end) {
    for await (const piece of source.read(start, end)) {
      fetched += piece.length
      yield piece
    }
  }
  expect(idsOf(await readAll([{ ...source, read: counting }]))).toEqual(['chat'])
  expect(fetched).toBeLessThan(1_000_000)
})

test('a zip that is split into volumes needs them all', async () => {
  const writers = []
  async function* nextVolume() {
    while (true) yield writers[writers.push(new Uint8ArrayWriter()) - 1]
  }
  const zip = new ZipWriter(new SplitDataWriter(nextVolume(), 300), { level: 0, useWebWorkers: false })
  await zip.add('log', new TextReader(FILES.codex))
  await zip.close()
  const nameAt = (n) => (n === writers.length - 1 ? 'all.zip' : `all.z0${n + 1}`)
  const volumes = await Promise.all(writers.map(async (writer, n) => [nameAt(n), await writer.getData()]))
  expect(volumes.length).toBeGreaterThan(2)

  expect((await readFiles(Object.fromEntries(volumes.toReversed()))).scripts).toEqual([EXCHANGE])
  for (const some of [volumes.slice(0, 1), volumes.slice(1), volumes.slice(-1)]) {
    const { skipped } = await readFiles(Object.fromEntries(some))
    expect(skipped).toEqual([expect.stringContaining('all of its parts together')])
  }
})

test('a file that was cut into numbered pieces is joined', async () => {
  const zip = await zipOf({ log: FILES.codex })
  expect((await readFiles({ 'a.zip.002': zip.subarray(99), 'a.zip.001': zip.subarray(0, 99) })).scripts).toEqual([
    EXCHANGE,
  ])
})

test('zstd is read, in one frame or several', async () => {
  const frame = Buffer.from(COMPRESSED_ZSTD, 'base64')
  const ahoy = [`person text: Ahoy${', ahoy'.repeat(6)}!`]
  expect((await read(Buffer.concat([frame, frame]))).scripts).toEqual([ahoy, ahoy])
})

test('a folder may mix formats and packings, and a stray file is named', async () => {
  const files = { 'b/log.zst': zstdOf(FILES.codex), 'a.gz': gzipSync(FILES.table), 'c.txt': 'Dear diary', 'd.png': 'x' }
  const { scripts, skipped, progress } = await readFiles(files)
  expect(scripts).toEqual([EXCHANGE, EXCHANGE])
  expect(skipped).toEqual([expect.stringMatching(/^c.txt: This is not a format/)])
  expect(progress).toEqual(progress.toSorted((a, b) => a - b))
  expect(progress.at(-1)).toBe(Object.values(files).reduce((sum, { length }) => sum + length, 0))
})

test('a gzip file that is cut short gives what it holds, and says where it stopped', async () => {
  const whole = gzipSync(Array.from({ length: 3000 }, (_, id) => FILES.messages.replace('m1', id)).join(''))
  const { conversations, skipped } = await read(whole.subarray(0, whole.length / 2))
  expect(conversations.length).toBeGreaterThan(500)
  expect(skipped).toEqual([`line ${conversations.length + 1} onward: The gzip data is damaged or cut short.`])
})

async function claiming(size) {
  const zip = await zipOf({ log: FILES.codex }, { zip64: false })
  zip.writeUInt32LE(size, zip.lastIndexOf(Buffer.from('504b0102', 'hex')) + 24)
  return zip
}

async function withWrongByte() {
  const zip = await zipOf({ log: FILES.codex }, { level: 0 })
  return zip.fill('7', zip.indexOf('six'), zip.indexOf('six') + 1)
}

async function fannedOut(layers) {
  const inner = layers > 1 ? await fannedOut(layers - 1) : FILES.codex
  return zipOf({ a: inner, b: inner, c: inner })
}

test.each([
  ['zips that fan out past the limit', () => fannedOut(6), 'upload: It is packed over 4 layers'],
  ['a zip that claims 4 GB', () => claiming(4e9), 'over 500 times its size'],
  ['a zip that understates its size', () => claiming(10), 'damaged'],
  ['a zip with a wrong checksum', withWrongByte, 'damaged'],
  ['a zip that is cut short', async () => (await zipOf({ log: FILES.codex })).subarray(0, 150), 'cut short'],
  ['a locked zip', () => zipOf({ log: FILES.codex }, { password: 'x', zipCrypto: true }), 'password'],
  ['a zip of pictures', () => zipOf({ 'a.png': 'x' }), 'No conversations were found'],
  ['a spreadsheet', () => zipOf({ '[Content_Types].xml': '<x/>' }), 'Save it as CSV'],
  [
    'five layers',
    async () => zipOf({ a: gzipSync(await zipOf({ b: gzipSync(zstdOf(FILES.codex)) })) }),
    'over 4 layers',
  ],
  ['13 GB of zstd in 400 KB', () => zstdOf(FILES.codex, 100_000), 'over 500 times its size'],
  ['a zstd window of 1 GB', () => zstdOf(FILES.codex).fill(0xa0, 5, 6), 'window is over 128 MB'],
  ['a tar archive', () => gzipSync(Buffer.alloc(1024).fill('ustar', 257, 262)), 'tar archive'],
  ['a picture', () => Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), 'not a text file'],
])('%s is refused with the reason', async (_, make, reason) => {
  expect((await read(await make())).skipped).toEqual([expect.stringContaining(reason)])
})

test.each([0, 1, 2, 3])(
  'a failure to fetch a zip’s bytes, after %i reads, is not blamed on the file',
  async (reads) => {
    const source = sourceOfBytes('a.zip', await zipOf({ log: FILES.codex }))
    let left = reads
    async function* failing(start, end) {
      if (left-- <= 0) throw new Error('The database is gone.')
      yield* source.read(start, end)
    }
    await expect(readAll([{ ...source, read: failing }])).rejects.toThrow('The database is gone.')
  },
)
