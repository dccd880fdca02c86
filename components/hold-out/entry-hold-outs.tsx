import { FlaskConical } from 'lucide-react'
import type { ReactNode } from 'react'
import { useMay } from '@/components/access/allowed'
import { agentRoute, apiUrl } from '@/components/data/http'
import { Button } from '@/components/ui/button'
import { Loaded } from '@/components/ui/loaded'
import { Problem } from '@/components/ui/problem'
import { Section } from '@/components/ui/section'
import type { EntryView } from '@/lib/client/api'
import { HoldOutCard } from './hold-out-card'
import { useHoldOuts, useStartHoldOut } from './queries'

function HowToTakePart({ agent }: { agent: string }): ReactNode {
  return (
    <p className="mt-2 text-caption text-muted">
      A conversation takes part if it is given the self-model under its own id: in Chat, or from{' '}
      <code>{apiUrl(agentRoute(agent, '/self-model'))}?conversation=ID</code>.
    </p>
  )
}

function Offer({ entry: { agent, pattern } }: { entry: EntryView }): ReactNode {
  const start = useStartHoldOut(agent, pattern)
  return (
    <>
      <div className="mt-3 flex flex-col items-start gap-x-6 gap-y-3 sm:flex-row">
        <p className="flex-1 text-ink-soft">
          An assistant that is told of a habit may act on it, and so confirm it. A test hides this belief from {agent}{' '}
          in a random half of new conversations, and compares the halves. Meanwhile, only the hidden half can keep it
          alive.
        </p>
        <Button disabled={start.isPending} onClick={() => start.mutate()}>
          <FlaskConical aria-hidden />
          Test this belief
        </Button>
      </div>
      {start.error && <Problem title="Could not start the test">{start.error.message}</Problem>}
    </>
  )
}

export function EntryHoldOuts({ entry }: { entry: EntryView }): ReactNode {
  const { agent, pattern, state } = entry
  const query = useHoldOuts(agent, { pattern })
  const tests = query.data?.filter(({ entryId }) => entryId === entry.id) ?? []
  const isBelieved = state === 'established' || state === 'fading'
  const mayStart = useMay()('steward') && isBelieved
  if (!mayStart && tests.length === 0) return null
  const running = tests.find(({ ending }) => ending === null)

  return (
    <Section title="Hold-out test" gloss="whether the habit is there when the agent is not told of it">
      <Loaded query={query} what="the tests">
        {() => (
          <>
            {mayStart && !running && <Offer entry={entry} />}
            {tests.length > 0 && (
              <ul className="mt-3 grid gap-3">
                {tests.map((test) => (
                  <HoldOutCard key={test.id} agent={agent} test={test} />
                ))}
              </ul>
            )}
            {running?.served === 0 && <HowToTakePart agent={agent} />}
          </>
        )}
      </Loaded>
    </Section>
  )
}
