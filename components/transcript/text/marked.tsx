import type { ReactNode } from 'react'
import { type Mark, type Run, runsOf, type Shown } from './marks'

const HIGHLIGHT = 'rounded-xs bg-mark box-decoration-clone text-ink'

function MarkedRun({ run: { text, kind } }: { run: Run }): ReactNode {
  switch (kind) {
    case 'target':
      return (
        <mark data-target className={`${HIGHLIGHT} border-b-2 border-ink`}>
          {text}
        </mark>
      )
    case 'self':
      return <mark className={HIGHLIGHT}>{text}</mark>
    case 'context':
      return (
        <span title="Quoted by a note, as context only" className="underline decoration-dotted underline-offset-4">
          {text}
        </span>
      )
    default:
      return text
  }
}

export function Marked({ shown, marks }: { shown: Shown; marks: Mark[] }): ReactNode {
  if (marks.length === 0) return shown.text
  return runsOf(shown, marks).map((run) => <MarkedRun key={run.index} run={run} />)
}
