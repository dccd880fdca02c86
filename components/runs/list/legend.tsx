import type { ReactNode } from 'react'
import { HelpLink } from '@/components/help/help-link'
import { Section } from '@/components/ui/section'
import { StateLabel } from '../labels'
import { STATE_LOOKS, STATES } from '../looks'

export function Legend(): ReactNode {
  return (
    <Section title="How a turn can come out" gloss="only one of the six counts against the expectation">
      <dl aria-label="States" className="mt-3 grid gap-x-8 gap-y-3 text-caption sm:grid-cols-2">
        {STATES.map((state) => (
          <div key={state}>
            <dt>
              <StateLabel state={state} /> <code className="ml-1 text-xs text-muted">{state}</code>
            </dt>
            <dd className="pl-4 text-muted">{STATE_LOOKS[state].meaning}</dd>
          </div>
        ))}
      </dl>
      <p className="mt-5 max-w-2xl text-caption text-muted">
        A turn is verified when its expectation, return, afterstate and verdict each follow from the one before. Only a
        scorecard says whether a whole run succeeded. <HelpLink to="glossary">What do these words mean?</HelpLink>
      </p>
    </Section>
  )
}
