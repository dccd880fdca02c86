import type { ReactNode } from 'react'
import { formatNumber } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import type { Purpose, Spend, SpendView } from '@/lib/client/views/models'
import { groupBy } from '@/lib/common/collections'
import { capitalise } from '@/lib/common/text'

const PURPOSES: Record<Purpose, string> = { chat: 'Chat', observer: 'Observer', night: 'Nights', test: 'Tests' }

function tokensOf(items: Spend[]): string {
  const sum = items.reduce((total, { inputTokens, outputTokens }) => total + inputTokens + outputTokens, 0)
  return items.length > 0 ? formatNumber(sum) : '–'
}

function Days({ items }: { items: Spend[] }): ReactNode {
  const calendar = useCalendar()
  return (
    <table className="mt-4 w-full text-right text-caption tabular-nums sm:text-sm [&_td]:py-2 [&_th]:py-2 [&_tr]:border-b">
      <caption className="sr-only">Tokens used on each of the last 14 days</caption>
      <thead className="text-caption text-muted [&_th]:font-medium">
        <tr>
          <th className="text-left">Day</th>
          {Object.values(PURPOSES).map((label) => (
            <th key={label}>{label}</th>
          ))}
          <th>In all</th>
        </tr>
      </thead>
      <tbody>
        {[...groupBy(items, ({ day }) => day)].map(([day, spent]) => (
          <tr key={day}>
            <th scope="row" className="text-left font-normal">
              {capitalise(calendar.day(day))}
            </th>
            {Object.keys(PURPOSES).map((purpose) => (
              <td key={purpose}>{tokensOf(spent.filter((each) => each.purpose === purpose))}</td>
            ))}
            <td className="font-medium">{tokensOf(spent)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

export function ModelSpend({ spend: { usedToday, dailyTokens, items } }: { spend: SpendView }): ReactNode {
  const share = dailyTokens === 0 ? 1 : Math.min(1, usedToday / dailyTokens)
  return (
    <div className="pt-3.5">
      <p>
        <span className="font-medium tabular-nums">{formatNumber(usedToday)}</span>{' '}
        <span className="text-muted">
          of {formatNumber(dailyTokens)} tokens used today. The budget starts again at midnight.
        </span>
      </p>
      <div aria-hidden className="mt-2 h-1.5 overflow-hidden rounded-full bg-selected">
        <div
          className={`h-full ${share > 0.9 ? 'bg-fading' : 'bg-established'}`}
          style={{ width: `${share * 100}%` }}
        />
      </div>
      {items.length > 0 && <Days items={items} />}
    </div>
  )
}
