import type { AgentSummary, Count, EntryState, EntryView, EvidenceView, PatternView } from '@/lib/client/api'
import type { TurnEvidence } from '@/lib/client/views/packets'
import { withinArgument } from '@/lib/client/within-argument'
import { counted, percent } from '@/lib/common/text'
import { printable } from './printable'

export interface AgentReport extends AgentSummary {
  entries: EntryView[]
}

const SECTIONS: { title: string; states: EntryState[] }[] = [
  { title: 'Established: seen on enough separate days to be believed', states: ['established'] },
  { title: 'Exploring: noticed, not yet believed', states: ['exploring'] },
  { title: 'Fading: the evidence has stopped', states: ['fading'] },
  { title: 'No longer believed', states: ['lapsed', 'removed'] },
]

const ONE_DAY =
  'A belief takes several separate days. Conversations without dates all count toward the day on which they arrived.'

function rateText({ hits, opportunities }: Count, { opportunityLabel }: PatternView): string {
  return `${percent(hits / opportunities)} (${hits} of ${opportunities} ${opportunityLabel})`
}

function quoteLines(span: EvidenceView | null): string[] {
  if (!span) return []
  if (span.expired) return ['    (The quote has expired.)']
  const { before, quote, after } = span.partKind === 'tool_call' ? withinArgument(span) : span
  return [`    “${printable(`${before}${quote}${after}`).trim()}”`]
}

function turnLines(evidence: TurnEvidence | null): string[] {
  if (!evidence) return []
  const { run, turn, expected, happened } = evidence
  const facts = [`turn ${turn} of ${run}`, expected && `expected “${expected}”`, happened && `got “${happened}”`]
  return [`    ${printable(facts.filter(Boolean).join(' · '))}`]
}

function entryLines(entry: EntryView): string[] {
  const current = (entry.state === 'established' || entry.state === 'exploring') && entry.window.hits > 0
  const rate = current ? rateText(entry.window, entry) : `was ${rateText(entry.lastSupported, entry)}`
  const latest = entry.history.at(-1)
  const dates = [
    `first seen ${entry.firstDay}`,
    `last seen ${entry.lastSupportDay}`,
    entry.history.length > 1 && `${latest?.state} ${latest?.day}`,
    entry.outlook,
  ].filter(Boolean)
  return [
    `  ${printable(entry.statement)}: ${rate}`,
    ...quoteLines(entry.quote),
    ...turnLines(entry.turn),
    `    ${dates.join(' · ')}`,
  ]
}

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? ['', title, ...lines] : []
}

export function reportText(report: AgentReport): string {
  const { name, sample, replies, days, firstDay, lastDay, entries, unreviewed } = report
  const heading = `What ${printable(name)} keeps doing${sample ? ' (made-up sample)' : ''}`
  if (replies === 0) return `${heading}\nNo reply has been read yet.`

  const sightings = unreviewed.flatMap((seen) => {
    return [
      `  ${printable(seen.statement)}: ${rateText(seen, seen)}`,
      ...quoteLines(seen.quote),
      ...turnLines(seen.turn),
    ]
  })
  const findings = [
    ...SECTIONS.flatMap(({ title, states }) => {
      return section(title, entries.filter(({ state }) => states.includes(state)).flatMap(entryLines))
    }),
    ...section('Seen since the last nightly pass, and not yet weighed', sightings),
  ]
  const span = firstDay === lastDay ? firstDay : `${firstDay} to ${lastDay}`
  const basis = `From ${counted(replies, 'reply', 'replies')} over ${counted(days, 'day')} (${span}).`
  if (findings.length === 0) return [heading, basis, 'Nothing worth noting was found.'].join('\n')
  return [heading, basis, ...(days === 1 ? [ONE_DAY] : []), ...findings].join('\n')
}
