import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { describe, expect, it } from 'vitest'
import { Markdown } from './markdown'

/** The span to highlight is written between « and ». */
function render(written: string): string {
  const start = written.indexOf('«')
  const marks = start === -1 ? [] : [{ kind: 'self', start, end: written.indexOf('»') - 1 } as const]
  return renderToStaticMarkup(createElement(Markdown, { source: written.replace(/[«»]/g, ''), marks }))
}

/** The rendered text, with the highlight between « and » again. */
function highlighted(written: string): string {
  return render(written)
    .replace(/<mark[^>]*>/g, '«')
    .replaceAll('</mark>', '»')
    .replace(/<[^>]*>/g, '')
    .replaceAll('»«', '')
}

describe('a highlight in Markdown', () => {
  it.each([
    ['the second of two equal phrases', 'sorry, «sorry», sorry', 'sorry, «sorry», sorry'],
    ['emphasis that it crosses', 'I «am **very** so»rry', 'I «am very so»rry'],
    ['escapes and entities before it', 'a \\* b &amp; &#x1F600; &nope; «b» b', 'a * b &amp; 😀 &amp;nope; «b» b'],
    ['the later lines of a block quote', '> one\n>   two «one» one', 'one\ntwo «one» one'],
    ['the later lines of a list item', '- [x] a  a\r\n  a «a» a', 'Done: a  a\r\na «a» a'],
    ['a fence that names the same word', '```js\njs «js» \\* js\n```', 'js «js» \\* js'],
    ['code indented by a tab', '- a\n\n\t\tb «b» b', 'a  b «b» b'],
    ['inline code', '`` `a` «a» ``', '`a` «a»'],
    ['a table cell with an escaped bar', '| h |\n|-|\n| a \\| «a» |', 'ha | «a»'],
    [
      'text around a bare address',
      '(www.example.com) me@example.com/x «is» it',
      '(www.example.com) me@example.com/x «is» it',
    ],
    ['a name between underscores', '__init__.py «is» __so bold__', '__init__.py «is» so bold'],
    ['HTML', '<b>x «x»</b>', '&lt;b&gt;x «x»&lt;/b&gt;'],
  ])('is exact despite %s', (_, written, shown) => {
    expect(highlighted(written)).toBe(shown)
  })
})

describe('conversation text', () => {
  it('links to the web, and to nothing else', () => {
    const html = render(
      '[a](https://example.com) [b](javascript:alert(1)) [c](/api/v1/export) <javascript:x> [d](data:,x)',
    )
    expect(html.match(/href="[^"]*"/g)).toEqual(['href="https://example.com"'])
  })

  it.each([
    ['nested quotes', '>'.repeat(19_000)],
    ['nested lists', '- '.repeat(9000)],
    ['unclosed emphasis', '*a **b '.repeat(2500)],
    ['unclosed links', '[a]('.repeat(4000)],
  ])('is shown as written when it holds thousands of %s', (_, source) => {
    expect(highlighted(source).replaceAll('&gt;', '>')).toBe(source)
  })
})
