import type { ReactNode } from 'react'
import { useAgents } from '@/components/data/agents'
import { Loaded } from '@/components/ui/loaded'
import { Problem } from '@/components/ui/problem'
import { Section } from '@/components/ui/section'
import { useSetBriefed } from './queries'

function Briefing({ agent, briefed }: { agent: string; briefed: boolean }): ReactNode {
  const change = useSetBriefed(agent)
  return (
    <li>
      <label className="flex min-h-9 w-fit cursor-pointer items-center gap-2.5">
        <input
          type="checkbox"
          className="size-4 shrink-0 accent-established"
          checked={change.isPending ? change.variables : briefed}
          onChange={(event) => change.mutate(event.target.checked)}
        />
        <span className="min-w-0 wrap-anywhere">Tell {agent}</span>
      </label>
      {change.error && <Problem title="Could not change that">{change.error.message}</Problem>}
    </li>
  )
}

export function Briefings({ briefed }: { briefed: string[] }): ReactNode {
  const agents = useAgents()
  return (
    <Section title="Tell an agent its habits" gloss="off unless you turn it on">
      <p className="mt-3 text-muted">
        The proxy then adds what is believed about the agent to the end of its system prompt. That changes the request,
        and may change how the agent behaves.
      </p>
      <Loaded query={agents} what="the agents">
        {(all) => (
          <ul className="mt-2">
            {all.length === 0 && <li className="text-muted">An agent is listed here after its first conversation.</li>}
            {all.map(({ id, name }) => (
              <Briefing key={id} agent={name} briefed={briefed.includes(name)} />
            ))}
          </ul>
        )}
      </Loaded>
    </Section>
  )
}
