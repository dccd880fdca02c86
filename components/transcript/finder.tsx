import { ChevronDown, ChevronUp } from 'lucide-react'
import { useQueryState } from 'nuqs'
import { type ReactNode, useMemo } from 'react'
import { SearchField } from '@/components/conversations/search-field'
import { formatNumber, plural } from '@/components/format/numbers'
import { Button } from '@/components/ui/button'
import type { Annotation } from './annotations'
import { findNoted, findText, isSameSpan, MOST_MATCHES } from './find'
import type { Turn } from './rows'
import type { Target } from './use-target'

const NOUNS = { found: ['match', 'matches'], noted: ['highlight', 'highlights'] } as const

interface Props {
  turns: Turn[]
  annotations: Annotation[]
  target: Target
}

/** Steps through the matches of a search or, without one, through the words that the observer noted. */
export function Finder({ turns, annotations, target }: Props): ReactNode {
  const [text, setText] = useQueryState('find', { defaultValue: '' })
  const spans = useMemo(
    () => (text ? findText(turns, text) : findNoted(turns, annotations)),
    [turns, annotations, text],
  )
  const current = spans.findIndex((span) => isSameSpan(span, target.span))
  const [one, many] = NOUNS[text ? 'found' : 'noted']
  const total =
    text && spans.length === MOST_MATCHES
      ? `the first ${plural(spans.length, one, many)}`
      : plural(spans.length, one, many)

  function step(by: 1 | -1): void {
    const next = spans.at(current === -1 ? Math.min(by, 0) : (current + by) % spans.length)
    if (next) target.goTo(next)
  }

  return (
    <div className="sticky top-0 z-10 -mx-4 mt-3 flex items-center gap-x-1 border-b bg-paper px-4 py-2.5">
      <div className="mr-auto w-80 min-w-0 pr-2">
        <SearchField label="Find in this conversation" value={text} onChange={setText} onSubmit={() => step(1)} />
      </div>
      <p role="status" className="shrink-0 pr-1 text-caption text-muted tabular-nums">
        {current === -1 ? total : `${formatNumber(current + 1)} of ${total}`}
      </p>
      <Button
        variant="quiet"
        aria-label={`Previous ${one}`}
        disabled={spans.length === 0}
        onClick={() => step(-1)}
        className="px-2!"
      >
        <ChevronUp aria-hidden />
      </Button>
      <Button
        variant="quiet"
        aria-label={`Next ${one}`}
        disabled={spans.length === 0}
        onClick={() => step(1)}
        className="px-2!"
      >
        <ChevronDown aria-hidden />
      </Button>
    </div>
  )
}
