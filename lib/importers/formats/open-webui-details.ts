import { decodeHTML } from 'entities'
import type { NewPart } from '@/lib/conversations/incoming'
import { identifier, label } from '../fields'
import { replyParts } from '../inline-reasoning'
import { part, partIfAny } from '../parts'

// Before 0.10, Open WebUI wrote reasoning and tool calls into a reply's text, as HTML.

const OPENING = /<details\s(?=[^<>]{0,200}\btype="(?:reasoning|tool_calls|code_interpreter)")(?:[^<>"]|"[^"]*")*>/g
const CLOSING = '</details>'
const ATTRIBUTE = /\s([\w-]+)="([^"]*)"/g
const SUMMARY = /^\s*<summary>[^<]*<\/summary>/

/** Values are HTML-escaped JSON, which some versions have encoded as a JSON string once or twice more. */
function decoded(escaped: string): string {
  let text = decodeHTML(escaped).trim()
  try {
    while (text.startsWith('"')) text = JSON.parse(text)
  } catch {
    // It only began like a JSON string.
  }
  return text
}

function detailParts(opening: string, inner: string): NewPart[] {
  const attributes = new Map([...opening.matchAll(ATTRIBUTE)].map(([, name, value]) => [name, value]))
  const body = inner.replace(SUMMARY, '').trim()
  const type = attributes.get('type')
  if (type === 'reasoning') return partIfAny('reasoning', decodeHTML(body).replace(/^> ?/gm, '').trim())

  const isCode = type === 'code_interpreter'
  const name = label.parse(decodeHTML(attributes.get('name') ?? type ?? '')) ?? null
  const details = { name, callId: identifier.parse(attributes.get('id')) ?? null }
  const input = isCode ? body : (attributes.get('arguments') ?? '')
  const output = isCode ? attributes.get('output') : attributes.get('result') || body
  const result = output ? [part('tool_result', decoded(output), details)] : []
  return [part('tool_call', decoded(input), details), ...result]
}

export function embeddedParts(content: string): NewPart[] {
  const parts: NewPart[] = []
  let rest = 0
  for (const { 0: opening, index } of content.matchAll(OPENING)) {
    if (index < rest) continue
    const start = index + opening.length
    const closing = content.indexOf(CLOSING, start)
    const end = closing === -1 ? content.length : closing
    parts.push(...replyParts(content.slice(rest, index).trim()), ...detailParts(opening, content.slice(start, end)))
    rest = end + CLOSING.length
  }
  return [...parts, ...replyParts(rest > 0 ? content.slice(rest).trim() : content)]
}
