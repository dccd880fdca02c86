import { oneOf } from './phrases'
import { type Range, rangesOf } from './range'

const FENCE_LINE = /^[ \t]{0,12}(?:[-*] |\d{1,3}\. )?(`{3,20}|~{3,20})(.*)$/gm
const BLOCK_QUOTE = /^[ \t]{0,12}(?:[-*] |\d{1,3}\. )?>.*$/gm
const INLINE_CODE = /```[^`\n]+```|``(?:[^`\n]|`(?!`)){1,300}``|`[^`\n]+`/g

// A mark after a letter or digit is an apostrophe or inches. Only a quotation that is set off may span lines.
// With the mark first, the engine skips ahead to it and looks behind only there.
const STRAIGHT = '"(?<![\\w"]")(?!\\s)[^"\\n]+"'
const SET_OFF = '"(?<=(?:^|: )")(?!\\s)[^"]{1,4000}"(?!\\w)'
const PAIRED = oneOf('“[^“”]{1,4000}”', '«[^«»]{1,4000}»', '„[^„“]{1,4000}“', '「[^「」]{1,4000}」')
const SINGLE = "'(?<![\\w']')(?=[a-z])(?:[^'\\n]|(?<=\\w)'(?=\\w)){1,400}'(?!\\w)"
const QUOTATION = new RegExp(oneOf(STRAIGHT, SET_OFF, PAIRED, SINGLE), 'gim')

/** Fenced code. A fence that is never closed runs to the end, as it does when rendered. */
export function codeBlocks(text: string): Range[] {
  const blocks: Range[] = []
  let open: { start: number; fence: string } | null = null
  for (const line of text.matchAll(FENCE_LINE)) {
    const [whole, fence = '', rest = ''] = line
    if (!open) {
      if (!rest.includes('`')) open = { start: line.index, fence }
    } else if (fence.startsWith(open.fence) && rest.trim() === '') {
      blocks.push({ start: open.start, end: line.index + whole.length })
      open = null
    }
  }
  return open ? [...blocks, { start: open.start, end: text.length }] : blocks
}

export function inlineCode(text: string): Range[] {
  return rangesOf(text, INLINE_CODE)
}

/** Block quotes and words between quotation marks. Curly single marks must have been straightened. */
export function quotations(text: string): Range[] {
  return [...rangesOf(text, BLOCK_QUOTE), ...rangesOf(text, QUOTATION)]
}
