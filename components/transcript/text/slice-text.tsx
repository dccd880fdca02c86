import type { ReactNode } from 'react'
import type { PartView } from '@/lib/client/api'
import { unescapeJson } from './json-arguments'
import { Markdown } from './markdown'
import { Marked } from './marked'
import { type Mark, marksWithin, verbatim } from './marks'
import type { Slice } from './slices'

export function SliceText({ part, slice, marks }: { part: PartView; slice: Slice; marks: Mark[] }): ReactNode {
  const source = part.text.slice(slice.start, slice.end)
  const within = marksWithin(marks, slice)
  if (slice.format === 'markdown') return <Markdown source={source} marks={within} />
  if (source === '') return <p className="text-caption text-muted italic">Empty</p>

  const shown = slice.format === 'json-string' ? unescapeJson(source) : verbatim(source)
  return (
    <pre className="font-mono text-xs/5 whitespace-pre-wrap">
      <Marked shown={shown} marks={within} />
    </pre>
  )
}
