import Link from 'next/link'
import type { ReactNode } from 'react'
import { evidencePath } from '@/components/packets/paths'
import { ItemControls } from '@/components/selection/item-controls'
import { entryPath } from '@/components/shell/paths'
import { classes } from '@/components/ui/classes'
import { ROW } from '@/components/ui/row'
import { changesState } from '@/components/verdicts/kinds'
import { VerdictLabel } from '@/components/verdicts/verdict-label'
import type { VerdictView } from '@/lib/client/api'

interface Props {
  agent: string
  verdict: VerdictView
  /** The pass has not run, so the verdict is not stored and its entry may not exist. */
  preview: boolean
}

export function PassVerdict({ agent, verdict, preview }: Props): ReactNode {
  const { id, kind, statement, reason, pattern, entryId } = verdict
  const href = entryId && !preview ? entryPath(entryId) : evidencePath(agent, { pattern })

  return (
    <li {...ROW} className="flex gap-2 py-1.5">
      <div className="grid min-w-0 flex-1 items-baseline gap-x-3 sm:grid-cols-[6.5rem_minmax(0,1fr)]">
        <p className="text-caption">
          <VerdictLabel kind={kind} />
        </p>
        <div>
          <Link
            href={href}
            prefetch={false}
            className={classes(
              'rounded font-serif decoration-faded underline-offset-3 hover:underline',
              changesState(verdict) ? 'text-statement' : 'text-prose text-ink-soft',
            )}
          >
            {statement}
          </Link>
          <p className="text-caption text-muted">{reason}</p>
        </div>
      </div>
      {!preview && <ItemControls items={[{ kind: 'verdict', id }]} name={`the verdict on “${statement}”`} />}
    </li>
  )
}
