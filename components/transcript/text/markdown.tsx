import { ImageOff } from 'lucide-react'
import type { Code, InlineCode, Link, ListItem, Nodes, Parents, Table } from 'mdast'
import { Fragment, type ReactNode, useMemo } from 'react'
import { classes } from '@/components/ui/classes'
import { align } from './align'
import { Marked } from './marked'
import { type Mark, overlaps, verbatim } from './marks'
import { parseMarkdown, rangeOf, safeAddress } from './parse-markdown'

/** Every leaf is rendered from here as text, so nothing in a conversation can become markup, a script or a request. */
interface Document {
  source: string
  marks: Mark[]
}

const BLOCKS = 'space-y-2.5'

function leaf(node: Nodes, text: string, { source, marks }: Document, from = rangeOf(node).start): ReactNode {
  const touching = marks.filter((mark) => overlaps(mark, rangeOf(node)))
  if (touching.length === 0) return text
  return <Marked shown={align(source, from, text, node.type === 'text' ? 'prose' : 'code')} marks={touching} />
}

function asWritten(node: Nodes, document: Document): ReactNode {
  const { start, end } = rangeOf(node)
  return leaf(node, document.source.slice(start, end), document)
}

/** `__init__` is a name far more often than a bold word. */
function isDunderName(node: Nodes, { source }: Document): boolean {
  const { start, end } = rangeOf(node)
  return /^__[a-z_]+__$/.test(source.slice(start, end))
}

function code(node: Code | InlineCode, document: Document): ReactNode {
  const { start, end } = rangeOf(node)
  const opening = node.type === 'code' ? /^(?:```|~~~).*/ : /^`+/
  const from = start + (opening.exec(document.source.slice(start, end))?.[0].length ?? 0)
  return leaf(node, node.value, document, from)
}

function children(parent: Parents, document: Document): ReactNode {
  return parent.children.map((child) => <Fragment key={rangeOf(child).start}>{render(child, document)}</Fragment>)
}

function link(node: Link, document: Document): ReactNode {
  const href = safeAddress(node.url)
  // A link with no words of its own would be invisible.
  if (node.children.length === 0) return asWritten(node, document)
  if (!href) return <span title={node.url}>{children(node, document)}</span>
  return (
    <a href={href} title={href} target="_blank" rel="noreferrer nofollow" className="underline underline-offset-3">
      {children(node, document)}
    </a>
  )
}

function listItem(node: ListItem, document: Document): ReactNode {
  const task = typeof node.checked === 'boolean'
  return (
    <li className={classes('space-y-1 pl-0.5', task && (node.checked ? "list-['☑_']" : "list-['☐_']"))}>
      {task && <span className="sr-only">{node.checked ? 'Done: ' : 'To do: '}</span>}
      {children(node, document)}
    </li>
  )
}

function table(node: Table, document: Document): ReactNode {
  const rows = node.children.map((row, rowIndex) => (
    <tr key={rangeOf(row).start}>
      {row.children.map((cell, column) => {
        const Cell = rowIndex === 0 && cell.children.length > 0 ? 'th' : 'td'
        const style = { textAlign: node.align?.[column] ?? 'start' } as const
        return (
          <Cell key={rangeOf(cell).start} style={style} className="border-b px-2.5 py-1.5 align-top first:pl-0">
            {children(cell, document)}
          </Cell>
        )
      })}
    </tr>
  ))
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, so the keyboard must reach it.
    <div tabIndex={0} className="overflow-x-auto">
      <table className="text-[0.8125rem]/5 wrap-normal [&_th]:border-line-strong [&_th]:font-semibold">
        <tbody>{rows}</tbody>
      </table>
    </div>
  )
}

function render(node: Nodes, document: Document): ReactNode {
  switch (node.type) {
    case 'text':
      return leaf(node, node.value, document)
    case 'paragraph':
      return <p>{children(node, document)}</p>
    case 'heading':
      // Not a heading element: the page's outline belongs to its turns.
      return (
        <p className={classes('pt-1.5 font-semibold', node.depth < 3 && 'text-base')}>{children(node, document)}</p>
      )
    case 'strong':
      if (isDunderName(node, document)) return asWritten(node, document)
      return <strong className="font-semibold">{children(node, document)}</strong>
    case 'emphasis':
      return <em>{children(node, document)}</em>
    case 'delete':
      return <del>{children(node, document)}</del>
    case 'inlineCode':
      return <code className="rounded bg-selected/60 px-1 py-px font-mono text-[0.85em]">{code(node, document)}</code>
    case 'code':
      return (
        <pre className="rounded-lg border bg-raised px-3 py-2.5 font-mono text-xs/5 whitespace-pre-wrap">
          <code>{code(node, document)}</code>
        </pre>
      )
    case 'blockquote':
      return (
        <blockquote className={`${BLOCKS} border-l-2 border-line-strong pl-3 text-ink-soft`}>
          {children(node, document)}
        </blockquote>
      )
    case 'list':
      return node.ordered ? (
        <ol start={node.start ?? 1} className="list-decimal space-y-1 pl-7 marker:text-muted">
          {children(node, document)}
        </ol>
      ) : (
        <ul className="list-disc space-y-1 pl-5 marker:text-muted">{children(node, document)}</ul>
      )
    case 'listItem':
      return listItem(node, document)
    case 'table':
      return table(node, document)
    case 'link':
      return link(node, document)
    case 'image':
    case 'imageReference':
      return (
        <span className="text-muted">
          <ImageOff role="img" aria-hidden={false} aria-label="Image, not loaded" className="mr-1 inline size-3.5" />
          {asWritten(node, document)}
        </span>
      )
    case 'break':
      return <br />
    case 'thematicBreak':
      return <hr className="border-line-strong" />
    default:
      // HTML, footnotes and link definitions. They are inline in a paragraph, and blocks anywhere else.
      return <span className="whitespace-pre-wrap [:is(div,li,blockquote)>&]:block">{asWritten(node, document)}</span>
  }
}

export function Markdown({ source, marks }: Document): ReactNode {
  const root = useMemo(() => parseMarkdown(source), [source])
  if (!root) {
    return (
      <p className="whitespace-pre-wrap">
        <Marked shown={verbatim(source)} marks={marks} />
      </p>
    )
  }
  return <div className={`${BLOCKS} whitespace-pre-line`}>{children(root, { source, marks })}</div>
}
