import type { ReactNode } from 'react'
import { plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { facts } from '@/components/format/words'
import { selfModelPath } from '@/components/shell/paths'
import { Disclosure } from '@/components/ui/disclosure'
import { ROW } from '@/components/ui/row'
import { TextLink } from '@/components/ui/text-link'
import { changesState } from '@/components/verdicts/kinds'
import type { PassView, VerdictView } from '@/lib/client/api'
import { capitalise } from '@/lib/common/text'
import { describeRoutine, routineOf } from './describe-routine'
import { PassVerdict } from './pass-verdict'
import { Probed } from './probed'
import { Round } from './round'

interface Props {
  agent: string
  pass: PassView
  preview?: boolean
}

export function Pass({ agent, pass: { day, replies, verdicts, probed, rounds }, preview = false }: Props): ReactNode {
  const calendar = useCalendar()
  const changes = verdicts.filter(changesState)
  const routine = routineOf(verdicts)
  const probes = probed.reduce((sum, topic) => sum + topic.probes, 0)
  const folded = facts(describeRoutine(routine), probes > 0 && plural(probes, 'probe'))
  const unchanged = changes.length === 0 && (preview ? 'No state would change' : 'No change')
  const name = capitalise(calendar.day(day))

  const list = (members: VerdictView[]): ReactNode =>
    members.length > 0 && (
      <ul>
        {members.map((verdict) => (
          <PassVerdict key={verdict.pattern} agent={agent} verdict={verdict} preview={preview} />
        ))}
      </ul>
    )

  return (
    <li
      {...ROW}
      className="grid items-baseline gap-x-4 border-b py-2.5 last:border-b-0 md:grid-cols-[10rem_minmax(0,1fr)]"
    >
      <div className="flex flex-wrap items-baseline gap-x-2">
        <h3 className="font-medium">{preview ? name : <TextLink href={selfModelPath(agent, day)}>{name}</TextLink>}</h3>
        <p className="text-caption text-muted">{plural(replies, 'reply', 'replies')}</p>
      </div>
      <div>
        {list(changes)}
        {folded ? (
          <Disclosure summary={facts(unchanged, folded)}>
            {list(routine)}
            <Probed probed={probed} />
          </Disclosure>
        ) : (
          unchanged && <p className="text-caption text-muted">No habit was seen, and none was waiting for a verdict.</p>
        )}
        {rounds.map((round) => (
          <Round key={round.id} round={round} />
        ))}
      </div>
    </li>
  )
}
