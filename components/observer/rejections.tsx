import type { ReactNode } from 'react'
import { Expired } from '@/components/evidence/expired'
import { plural } from '@/components/format/numbers'
import { Disclosure } from '@/components/ui/disclosure'
import type { CycleView } from '@/lib/client/api'

export function Rejections({ rejections }: Pick<CycleView, 'rejections'>): ReactNode {
  if (rejections.length === 0) return null
  return (
    <Disclosure summary={`${plural(rejections.length, 'claim')} rejected by the evidence check`}>
      <ul className="mb-1 space-y-2.5 pl-3.75">
        {rejections.map(({ id, statement, quote, reason }) => (
          <li key={id} className="border-l-2 border-dotted border-danger/50 pl-2.5">
            <p className="text-xs/4.5 text-muted">Rejected · {statement}</p>
            {quote === '' ? (
              <Expired>It gave no quote, or the quote has expired.</Expired>
            ) : (
              <q dir="auto" className="font-serif text-base/5.5 text-muted italic">
                {quote}
              </q>
            )}
            <p className="text-caption text-ink-soft">{reason}</p>
          </li>
        ))}
      </ul>
    </Disclosure>
  )
}
