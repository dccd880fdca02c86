import { ArrowRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { agentPath } from '@/components/shell/paths'
import { ButtonLink } from '@/components/ui/button'
import { Problem } from '@/components/ui/problem'
import type { ImportView } from '@/lib/client/api'
import { describeFinished } from './describe-import'
import { ImportSteps } from './import-steps'
import { SkippedLines } from './skipped-lines'

/** The switcher lists the others. */
const LINKED_AGENTS = 4

export function ImportFrame({ filename, children }: { filename: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label="Import" className="mb-4 rounded-xl border bg-raised p-5">
      <h2 className="font-serif text-statement">{filename}</h2>
      {children}
    </section>
  )
}

export function ImportCard({ view, children }: { view: ImportView; children?: ReactNode }): ReactNode {
  const { status, filename, progress, agents } = view
  return (
    <ImportFrame filename={filename}>
      {status !== 'done' && status !== 'failed' && <ImportSteps status={status} progress={progress} />}
      {status === 'failed' && <Problem title="This file could not be imported">{view.error}</Problem>}
      {status === 'done' && (
        <p role="status" className="mt-0.5 text-muted">
          {describeFinished(view)}
        </p>
      )}
      {children}
      <SkippedLines view={view} />
      {status === 'done' && (
        <div className="mt-4 flex flex-wrap gap-2">
          {agents.slice(0, LINKED_AGENTS).map((agent, index) => (
            <ButtonLink key={agent} href={agentPath(agent)} variant={index === 0 ? 'primary' : 'plain'}>
              See what {agent} keeps doing <ArrowRight aria-hidden />
            </ButtonLink>
          ))}
        </div>
      )}
    </ImportFrame>
  )
}
