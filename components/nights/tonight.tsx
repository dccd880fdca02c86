import type { ReactNode } from 'react'
import { useAgentSummary } from '@/components/data/agents'
import { usePassPreview } from '@/components/data/passes'
import { useCalendar } from '@/components/format/use-calendar'
import { Loaded } from '@/components/ui/loaded'
import { Section } from '@/components/ui/section'
import { Pass } from './pass'

export function Tonight({ agent }: { agent: string }): ReactNode {
  const calendar = useCalendar()
  const next = useAgentSummary(agent).data?.nextPassAt
  const when = next && `${calendar.day(calendar.dayOf(next))} at ${calendar.time(next)}`

  return (
    <Section title="Tonight" gloss={when && `a preview of what is decided ${when}, if nothing more is said`}>
      <div className="mt-3 rounded-xl border border-dashed border-line-strong bg-raised px-4 py-1 md:-mx-4.25">
        <Loaded query={usePassPreview(agent)} what="tonight’s preview">
          {({ passes }) =>
            passes.length > 0 ? (
              <ol>
                {passes.toReversed().map((pass) => (
                  <Pass key={pass.day} agent={agent} pass={pass} preview />
                ))}
              </ol>
            ) : (
              <p className="py-3 text-muted">No reply has been read today, so there is nothing to review yet.</p>
            )
          }
        </Loaded>
      </div>
    </Section>
  )
}
