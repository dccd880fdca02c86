import type { Nodes, Root } from 'mdast'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { gfmFromMarkdown } from 'mdast-util-gfm'
import { gfm } from 'micromark-extension-gfm'

const OPTIONS = {
  // People write "~5 minutes" and "~/.config" far more often than they strike with one tilde.
  extensions: [gfm({ singleTilde: false })],
  // The only transform is a second search for bare addresses, and the nodes that it makes have no positions.
  mdastExtensions: gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] })),
}

const DEEP_NESTING = /^(?:[ \t]*(?:>|[-+*] |\d+[.)] )){24}/m
const MOST_DELIMITERS = 1500

/** The parser's time grows with the square of both of these, and a conversation can hold anything. */
function isTooCostly(source: string): boolean {
  return DEEP_NESTING.test(source) || (source.match(/[*_~[\]]/g)?.length ?? 0) > MOST_DELIMITERS
}

/** Null for text that is better shown as it was written. */
export function parseMarkdown(source: string): Root | null {
  return isTooCostly(source) ? null : fromMarkdown(source, OPTIONS)
}

/** The address that a link may open: on the web or by mail, and never a script or a page of this panel's by a relative path. */
export function safeAddress(url: string): string | null {
  return /^(https?:\/\/|mailto:)/i.test(url) ? url : null
}

export function rangeOf({ position }: Nodes): { start: number; end: number } {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 }
}
