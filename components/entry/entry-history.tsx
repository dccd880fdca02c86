import { parseAsStringLiteral, useQueryState } from 'nuqs'
import type { ReactNode } from 'react'
import { formatCount, plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { ItemControls } from '@/components/selection/item-controls'
import { selfModelPath } from '@/components/shell/paths'
import { ROW } from '@/components/ui/row'
import { Section } from '@/components/ui/section'
import { Segmented } from '@/components/ui/segmented'
import { TextLink } from '@/components/ui/text-link'
import { changesState } from '@/components/verdicts/kinds'
import { VerdictLabel } from '@/components/verdicts/verdict-label'
import type { EntryDetail, VerdictView } from '@/lib/client/api'

const parseAsExtent = parseAsStringLiteral(['changes', 'all']).withDefault('changes')

function Verdict({ agent, verdict }: { agent: string; verdict: VerdictView }): ReactNode {
  const { id, day, kind, reason, hits } = verdict
  const date = useCalendar().date(day)
  return (
    <li
      {...ROW}
      className="grid grid-cols-[1fr_auto_auto] gap-x-4 gap-y-0.5 border-b py-2.5 last:border-b-0 sm:grid-cols-[7.5rem_1fr_auto_auto]"
    >
      <VerdictLabel kind={kind} />
      <p className="order-last col-span-3 text-ink-soft sm:order-none sm:col-span-1">
        {reason} {hits > 0 && <span className="text-caption text-muted">{formatCount(verdict, 'that day')}</span>}
      </p>
      <time dateTime={day} className="text-caption/5 text-muted tabular-nums">
        <TextLink href={selfModelPath(agent, day)} prefetch={false} title="The self-model as that night left it">
          {date}
        </TextLink>
      </time>
      <ItemControls items={[{ kind: 'verdict', id }]} name={`the verdict of ${date}`} className="-my-0.5" />
    </li>
  )
}

export function EntryHistory({ entry: { agent, verdicts } }: { entry: EntryDetail }): ReactNode {
  const [extent, setExtent] = useQueryState('verdicts', parseAsExtent)
  const changes = verdicts.filter(changesState)

  return (
    <Section title="History" gloss="what each nightly review decided, and why">
      {verdicts.length > changes.length && (
        <div className="mt-3 mb-1">
          <Segmented
            label="Verdicts to show"
            value={extent}
            onChange={setExtent}
            options={[
              { value: 'changes', label: 'Changes of state' },
              { value: 'all', label: `All ${plural(verdicts.length, 'verdict')}` },
            ]}
          />
        </div>
      )}
      <ol>
        {(extent === 'all' ? verdicts : changes).map((verdict) => (
          <Verdict key={verdict.id} agent={agent} verdict={verdict} />
        ))}
      </ol>
    </Section>
  )
}
