import type { ReactNode } from 'react'
import { useEntries } from '@/components/data/self-model'
import { describeSplit } from '@/components/entries/opposites'
import { SplitBar } from '@/components/entries/split'
import { StateLabel } from '@/components/entries/state-label'
import { isLive } from '@/components/entries/states'
import { entryPath } from '@/components/shell/paths'
import { TextLink } from '@/components/ui/text-link'
import type { EntryView } from '@/lib/client/api'

export function EntryOpposite({ entry }: { entry: EntryView }): ReactNode {
  const other = useEntries(entry.agent).data?.find(({ pattern, state }) => pattern === entry.opposite && isLive(state))
  if (!other || !isLive(entry.state)) return null
  const sides = [entry, other].map((side) => ({ ...side, ...side.window }))

  return (
    <div className="mt-4 space-y-1.5 text-muted">
      <SplitBar sides={sides} />
      <p>
        Of {entry.opportunityLabel}: <span className="font-medium text-ink">{describeSplit(sides)}</span>. The opposite
        habit is <TextLink href={entryPath(other.id)}>{other.statement}</TextLink> <StateLabel state={other.state} />
      </p>
    </div>
  )
}
