import type { ComponentProps, ReactNode } from 'react'
import { formatNumber } from '@/components/format/numbers'
import { Section } from '@/components/ui/section'
import type { CycleCounts, Organs, RefusalCount } from '@/lib/client/views/health'
import { durationInWords } from '@/lib/common/measures'
import { Ledger } from './figures'

type Lines = ComponentProps<typeof Ledger>['figures']

interface OrganProps {
  name: string
  duty: string
  figures: Lines
  children?: ReactNode
}

function Organ({ name, duty, figures, children }: OrganProps): ReactNode {
  return (
    <section aria-label={name} className="rounded-lg border bg-raised px-3.5 pt-3 pb-2">
      <h3 className="font-serif text-statement">{name}</h3>
      <p className="text-caption text-muted">{duty}</p>
      <Ledger figures={figures} />
      {children}
    </section>
  )
}

function inquisitorLines({ quotes, rejected, events, turns, verifiedTurns }: Organs['inquisitor']): Lines {
  return [
    ['Quotes found exact', quotes],
    ['Claims rejected', rejected],
    ['Recorder events chained', events],
    ['Turns verified', `${formatNumber(verifiedTurns)} of ${formatNumber(turns)}`],
  ]
}

function stewardLines({ deletions }: Organs['steward'], refusals: RefusalCount[] | undefined): Lines {
  const lines: Lines = [['Deletions', deletions]]
  if (refusals) lines.push(['Refused in the last day', refusals.reduce((sum, { lastDay }) => sum + lastDay, 0)])
  return lines
}

function innerEyeLines({ cycles, lagSeconds }: Organs['innerEye']): Lines {
  const count = (outcome: Exclude<keyof CycleCounts, 'observer'>): number =>
    cycles.reduce((sum, counts) => sum + counts[outcome], 0)
  return [
    ['Cycles that noted', count('noted')],
    ['Found nothing', count('null')],
    ['Quiet', count('quiet')],
    ['Failed', count('failed')],
    ['Behind by', durationInWords(lagSeconds)],
  ]
}

export function OrgansSection({ organs, refusals }: { organs: Organs; refusals?: RefusalCount[] }): ReactNode {
  return (
    <Section title="Standing organs" gloss={`what keeps the record honest, over the last ${organs.days} days`}>
      <div className="mt-4 grid gap-3 lg:grid-cols-3">
        <Organ
          name="Inquisitor"
          duty="The evidence check and the pack verifier"
          figures={inquisitorLines(organs.inquisitor)}
        />
        <Organ name="Steward" duty="Access control" figures={stewardLines(organs.steward, refusals)} />
        <Organ name="Inner Eye" duty="The monitor of the observer" figures={innerEyeLines(organs.innerEye)}>
          {organs.innerEye.causes.map(({ cause, count }) => (
            <p key={cause} className="border-t py-1.5 text-caption text-muted">
              {formatNumber(count)} × {cause}
            </p>
          ))}
        </Organ>
      </div>
    </Section>
  )
}
