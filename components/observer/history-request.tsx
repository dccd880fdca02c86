import { type ReactNode, useState } from 'react'
import { useHistoryEstimate, useRequestHistory } from '@/components/data/model-observer'
import { formatNumber, plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { Button } from '@/components/ui/button'
import { Loaded } from '@/components/ui/loaded'
import { Problem } from '@/components/ui/problem'
import { Segmented } from '@/components/ui/segmented'
import type { HistoryEstimate } from '@/lib/client/views/model-observer'

const DAY_MS = 86_400_000
const PERIODS = [
  { value: '7', label: 'Last 7 days' },
  { value: '30', label: 'Last 30 days' },
  { value: 'all', label: 'All' },
]

interface Props {
  agent: string
  importId?: string
  model: string
  dailyTokens: number
  onClose: () => void
}

function shareOfBudget(tokens: number, dailyTokens: number): string {
  if (dailyTokens === 0) return 'The daily budget is 0, so it would wait until that is raised.'
  if (tokens > dailyTokens) return `Within the daily budget that takes ${Math.ceil(tokens / dailyTokens)} days.`
  return `That is ${Math.ceil((100 * tokens) / dailyTokens)}% of one day’s budget.`
}

function Cost({ estimate, dailyTokens }: { estimate: HistoryEstimate; dailyTokens: number }): ReactNode {
  const { conversations, replies, tokens } = estimate
  if (replies === 0) return <p role="status">Nothing here is both unread and long enough for the model.</p>
  return (
    <p role="status">
      <span className="font-semibold text-ink">About {formatNumber(Number(tokens.toPrecision(2)))} tokens</span> for{' '}
      {plural(replies, 'reply', 'replies')} in {plural(conversations, 'conversation')}.{' '}
      {shareOfBudget(tokens, dailyTokens)}
    </p>
  )
}

/** Shows what reading history would cost, and sends nothing until that is accepted. */
export function HistoryRequest({ agent, importId, model, dailyTokens, onClose }: Props): ReactNode {
  const calendar = useCalendar()
  const [period, setPeriod] = useState('all')
  const [openedAt] = useState(Date.now)
  const since =
    period === 'all' ? undefined : calendar.dayOf(new Date(openedAt - (Number(period) - 1) * DAY_MS).toISOString())
  const choice = { since, import: importId }
  const query = useHistoryEstimate(agent, choice)
  const request = useRequestHistory(agent)
  const tokens = query.data?.tokens ?? 0

  return (
    <div className="mt-3 space-y-3 border-t pt-3">
      <Segmented label="How far back" options={PERIODS} value={period} onChange={setPeriod} />
      <Loaded query={query} what="the estimate">
        {(estimate) => <Cost estimate={estimate} dailyTokens={dailyTokens} />}
      </Loaded>
      {request.error && <Problem title="Nothing was sent">{request.error.message}</Problem>}
      <div className="flex flex-wrap justify-end gap-1.5">
        <Button variant="quiet" onClick={onClose}>
          Cancel
        </Button>
        <Button
          variant="primary"
          disabled={tokens === 0 || request.isPending}
          onClick={() => request.mutate({ ...choice, tokens }, { onSuccess: onClose })}
        >
          <span className="truncate">Send to {model}</span>
        </Button>
      </div>
    </div>
  )
}
