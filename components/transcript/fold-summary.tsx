import { ChevronRight, Highlighter, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { classes } from '@/components/ui/classes'
import type { PartView } from '@/lib/client/api'
import { capitalise } from '@/lib/common/text'
import { partsOf, type Step } from './steps'
import { unescapeJson } from './text/json-arguments'

const GLIMPSE_LENGTH = 200
const FIRST_STRING_VALUE = /":\s*"((?:[^"\\]|\\.)+)/

const ATTACHMENT_MARK = /^\[[^\]\n]{1,120}\]$/

function titleOf({ kind, name, text }: PartView): string {
  switch (kind) {
    case 'reasoning':
      return 'Reasoning'
    case 'core':
      return name ? `${capitalise(name)} core` : 'Core'
    case 'tool_call':
      return name ?? 'Tool call'
    case 'tool_result':
      return `Result of ${name ?? 'a tool'}`
    default:
      return ATTACHMENT_MARK.test(text) ? 'Attachment or notice' : 'System prompt or injected text'
  }
}

/** The first argument is nearly always the command, the path or the query. */
function glimpseOf({ kind, text }: PartView): string {
  const opening = text.slice(0, GLIMPSE_LENGTH)
  const argument = kind === 'tool_call' ? FIRST_STRING_VALUE.exec(opening)?.[1] : undefined
  return argument ? unescapeJson(argument).text : opening
}

interface Props {
  step: Step
  open: boolean
  /** A note quotes something inside. */
  quoted: boolean
  onToggle: () => void
}

export function FoldSummary({ step, open, quoted, onToggle }: Props): ReactNode {
  const { part, result } = step
  const isTool = part.kind === 'tool_call' || part.kind === 'tool_result'
  return (
    <button
      type="button"
      aria-expanded={open}
      onClick={onToggle}
      className="-mx-1.5 flex h-7 w-[calc(100%+0.75rem)] items-center gap-2 rounded-md px-1.5 text-left text-caption whitespace-nowrap text-muted -outline-offset-2 hover:bg-selected/50"
    >
      <ChevronRight aria-hidden className={classes('-mr-1 -ml-0.5 size-3.5 shrink-0', open && 'rotate-90')} />
      <span className="max-w-2/3 shrink-0 truncate font-medium text-ink-soft">{titleOf(part)}</span>{' '}
      <span className={classes('min-w-0 flex-1 truncate', isTool && 'font-mono text-xs')}>
        {!open && glimpseOf(part)}
      </span>{' '}
      {quoted && (
        <span className="flex items-center gap-1 rounded bg-mark px-1.5 text-ink">
          <Highlighter aria-hidden className="size-3" />
          quoted
        </span>
      )}{' '}
      {partsOf(step).some(({ isError }) => isError) && (
        <span className="flex items-center gap-0.5 font-medium text-danger">
          <X aria-hidden className="size-3.5" />
          failed
        </span>
      )}
      {part.kind === 'tool_call' && !result && <span>no result</span>}
    </button>
  )
}
