import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import type { PartKind } from '@/lib/client/api'
import { unescapeJson } from './json-arguments'
import { type Slice, slicesOf } from './slices'

function cut(kind: PartKind, text: string): (Slice & { text: string })[] {
  const slices = slicesOf({ id: 'part', kind, text, name: null, callId: null, isError: null })
  return slices.map((slice) => ({ ...slice, text: text.slice(slice.start, slice.end) }))
}

const longText = fc
  .array(
    fc.tuple(fc.constantFrom('a', '😀', '\n', '\n\n', '\r\n', '```\n', '"', '\\', '\\n', '\u0001'), fc.nat(4000)),
    { maxLength: 8 },
  )
  .map((runs) => runs.map(([piece, count]) => piece.repeat(count)).join(''))

describe('slices', () => {
  it('lose nothing, stay small and halve no character', () => {
    const kinds = fc.constantFrom<PartKind>('text', 'tool_result')
    fc.assert(
      fc.property(kinds, longText, (kind, text) => {
        const pieces = cut(kind, text).map((slice) => slice.text)
        expect(pieces.join('')).toBe(text)
        expect(pieces.every((piece) => piece.length <= 20_000 && piece.isWellFormed())).toBe(true)
      }),
    )
  })

  it('keep a code block whole, blank lines and all', () => {
    const block = `\`\`\`\n${'code\n\n'.repeat(1000)}\`\`\`\n\n`
    expect(cut('text', `Before.\n\n${block}After.`).map(({ text }) => text)).toEqual(['Before.\n\n', block, 'After.'])
  })

  it('show a tool call argument by argument', () => {
    const slices = cut('tool_call', '{ "a\\"": "x, }" , "list": [1, {"b": "]"}], "empty": "", "n": 2 }')
    expect(slices.map(({ label, text }) => [label, text])).toEqual([
      ['a"', 'x, }'],
      ['list', '[1, {"b": "]"}]'],
      ['empty', ''],
      ['n', '2'],
    ])
  })

  it('never cut an argument inside an escape', () => {
    fc.assert(
      fc.property(longText, (content) => {
        const shown = cut('tool_call', JSON.stringify({ content })).map(({ text }) => unescapeJson(text).text)
        expect(shown.join('')).toBe(content)
      }),
    )
  })

  it('show arguments that are not a JSON object as they were written', () => {
    expect(cut('tool_call', '{"cut": "sho')).toMatchObject([{ format: 'plain', text: '{"cut": "sho' }])
  })
})
