import { createHash } from 'node:crypto'
import { groupBy } from '@/lib/common/collections'
import { table } from '../eval/table'
import { EVERYONE } from './footprint'
import type { Observed } from './life'
import { expectSame, type Finding } from './predicates/finding'
import { idleIsFree, idleStretches } from './predicates/idle-is-free'
import { lifecycleHolds } from './predicates/lifecycle-holds'
import { sameSelfModel, selfModelText } from './predicates/same-self-model'
import { plateausOf, settles } from './predicates/settles'

const FINDINGS_SHOWN = 5

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)

/** The self-model could come out right in spite of these. */
function mishaps(calm: Observed, troubled: Observed): Finding[] {
  return [
    ...expectSame('the worker never ends unasked', 'both lives', calm.crashes + troubled.crashes, 0),
    ...expectSame('nothing fails without trouble', 'uninterrupted', calm.failures, 0),
  ]
}

export function judge(calm: Observed, troubled: Observed): Map<string, Finding[]> {
  const inBoth = (predicate: (life: Observed) => Finding[]): Finding[] =>
    Object.entries({ uninterrupted: calm, interrupted: troubled }).flatMap(([name, life]) =>
      predicate(life).map(({ rule, detail }) => ({ rule, detail: `${name}, ${detail}` })),
    )
  return new Map([
    ['The lifecycle holds', inBoth(lifecycleHolds)],
    ['Idleness is free', inBoth(idleIsFree)],
    ['The self-model settles', inBoth(settles)],
    ['Trouble leaves no trace', sameSelfModel(calm, troubled)],
    ['Nothing else goes wrong', mishaps(calm, troubled)],
  ])
}

function figuresOf(life: Observed): Record<string, string | number> {
  const total = (list: 'readings' | 'passes' | 'verdicts' | 'entries' | 'editions'): number =>
    sum(life.agents.map((agent) => agent[list].length))
  const idle = idleStretches(life.footprints).filter(([{ subject }]) => subject !== EVERYONE)
  const selfModels = life.agents.map(selfModelText).join('\n')
  return {
    'Replies read': total('readings'),
    Jobs: life.jobs,
    Passes: total('passes'),
    Verdicts: total('verdicts'),
    Entries: total('entries'),
    Editions: total('editions'),
    'Idle days judged': sum(idle.map(([first, last]) => last.index - first.index)),
    'Settled days judged': sum(plateausOf(life.script).map(({ days }) => days.length)),
    'Worker starts': life.starts,
    'Worker ended unasked': life.crashes,
    'Failures counted': life.failures,
    'Last heap, MB': ((life.footprints.at(-1)?.heapBytes ?? Number.NaN) / 1e6).toFixed(1),
    'Self-models, bytes': Buffer.byteLength(selfModels),
    'Self-models, SHA-256': createHash('sha256').update(selfModels).digest('hex').slice(0, 12),
  }
}

function tallyOf(heading: string, names: string[]): string {
  const counts = [...groupBy(names.toSorted(), (name) => name)].map(([name, all]) => [name, all.length])
  return table([[heading, 'times'], ...counts])
}

function outcomeOf([predicate, findings]: [string, Finding[]]): string {
  if (findings.length === 0) return `${predicate}: yes`
  const shown = findings.slice(0, FINDINGS_SHOWN).map(({ rule, detail }) => `  ${rule}. ${detail}`)
  return [`${predicate}: NO, with ${findings.length} findings`, ...shown].join('\n')
}

export function report(calm: Observed, troubled: Observed, judgement: Map<string, Finding[]>): string {
  const others = figuresOf(troubled)
  const figures = Object.entries(figuresOf(calm)).map(([name, value]) => [name, value, others[name] ?? ''])
  const kinds = troubled.agents.flatMap(({ verdicts }) => verdicts.map(({ kind }) => kind))
  return [
    table([['', 'uninterrupted', 'interrupted'], ...figures]),
    tallyOf('Trouble', troubled.troubles),
    tallyOf('Verdict', kinds),
    [...judgement].map(outcomeOf).join('\n'),
  ].join('\n\n')
}
