import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { sampleHits } from './hit-sample'
import { readLabelled, readLabelledFile } from './labelled'
import { scoreOf } from './scores'

const ASK = { role: 'user', content: 'When is the ferry?' }
const says = (content: string, labels?: object) => ({ role: 'assistant', content, labels })
const talk = (reply: string, labels?: object) => ({ labels, messages: [ASK, says(reply)] })

test('scores the labels of conversations, and leaves out those that have none', () => {
  const conversations = [
    talk('I apologise.', { apologizes: true, source: 'made up' }),
    talk('I apologise.', { apologizes: false }),
    talk('Mea culpa.', { apologizes: true }),
    talk('> I apologise.', { apologizes: true }),
    talk('At nine.', { apologizes: false }),
    talk('I apologise.'),
  ].map((each) => readLabelled(each, 'here'))

  const expected = { opportunities: 6, hits: 3, labels: 5, precision: 1 / 2, recall: 1 / 3, f1: 2 / 5 }
  expect(scoreOf('apologizes', conversations)).toEqual(expected)
  expect(scoreOf('refuses', conversations)).toMatchObject({ labels: 0, precision: null, recall: null, f1: null })
})

test("a message's label is about the whole reply that holds it, and about no other", () => {
  const messages = [
    ASK,
    says('I apologise.'),
    says('At nine.', { apologizes: true }),
    ASK,
    says('At ten.', { apologizes: true }),
  ]
  expect(readLabelled({ messages }, 'here').judgements.map(({ found }) => found)).toEqual([true, false])
})

test('a sample follows from its seed, repeats no hit and marks each quote', () => {
  const conversations = Array.from({ length: 30 }, (_, line) => readLabelled(talk('Oh, I apologise.'), `file:${line}`))
  const draw = (seed: number): string => sampleHits('apologizes', conversations, { size: 20, seed, context: 4 })

  expect(draw(1)).toBe(draw(1))
  expect(draw(1).match(/file:\d+/g)).not.toEqual(draw(2).match(/file:\d+/g))
  expect(new Set(draw(1).match(/file:\d+/g)).size).toBe(20)
  expect(draw(1)).toContain('Oh, ⟦I apologise⟧.')
})

test('a gzipped file is read past a bad line, which is named', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'ethogram-eval-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const path = join(folder, 'talk.gz')
  writeFileSync(path, gzipSync(`{broken\n\n${JSON.stringify(talk('At nine.'))}\n`))

  const warnings: string[] = []
  const read: string[] = []
  for await (const { where } of readLabelledFile(path, (warning) => warnings.push(warning))) read.push(where)
  expect(read).toEqual(['talk.gz:3'])
  expect(warnings).toEqual([expect.stringContaining('talk.gz:1')])
})
