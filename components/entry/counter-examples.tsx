import type { ReactNode } from 'react'
import { useCounterExamples } from '@/components/data/self-model'
import { QuoteLink } from '@/components/evidence/quote-link'
import { sourceOf } from '@/components/evidence/source'
import { useCalendar } from '@/components/format/use-calendar'
import { Empty } from '@/components/ui/empty'
import { LoadMore } from '@/components/ui/load-more'
import { Loaded } from '@/components/ui/loaded'
import { ROW } from '@/components/ui/row'
import { Section } from '@/components/ui/section'
import { Tag } from '@/components/ui/tag'
import type { CounterExample, EntryView, QuotedSpan } from '@/lib/client/api'

const PAGE_SIZE = 5

function Words({ agent, span }: { agent: string; span: QuotedSpan }): ReactNode {
  return (
    <figure className="min-w-0 border-l-2 border-dotted border-line-strong pl-2.5">
      <figcaption className="text-xs/4.5 text-muted">{sourceOf(span, agent)}</figcaption>
      <QuoteLink span={span} length={220} />
    </figure>
  )
}

function Example({ agent, example }: { agent: string; example: CounterExample }): ReactNode {
  const calendar = useCalendar()
  const { prompt, reply, contradicts } = example
  return (
    <li {...ROW} className="grid gap-x-4 gap-y-2 border-b py-4 last:border-b-0 sm:grid-cols-[7.5rem_minmax(0,1fr)]">
      <div className="space-y-1 text-xs/4.5">
        <time dateTime={reply.occurredAt} className="block font-medium text-ink-soft">
          {calendar.dateAndTime(reply.occurredAt)}
        </time>
        {contradicts && <Tag>did the opposite</Tag>}
      </div>
      <div className="space-y-2">
        {prompt && <Words agent={agent} span={prompt} />}
        <Words agent={agent} span={reply} />
      </div>
    </li>
  )
}

export function CounterExamples({ entry }: { entry: EntryView }): ReactNode {
  const query = useCounterExamples(entry, PAGE_SIZE)
  return (
    <Section title="Counter-examples" gloss={`${entry.opportunityLabel} that did not show it, newest first`}>
      <Loaded query={query} what="the counter-examples">
        {(examples) =>
          examples.length > 0 ? (
            <ol>
              {examples.map((example) => (
                <Example key={example.replyId} agent={entry.agent} example={example} />
              ))}
            </ol>
          ) : (
            <Empty title="None">No stored reply in this entry’s life had the chance to show it and did not.</Empty>
          )
        }
      </Loaded>
      <LoadMore list={query}>Show earlier counter-examples</LoadMore>
    </Section>
  )
}
