import type { ReactNode } from 'react'
import { useAgents } from '@/components/data/agents'
import { useCreateSample } from '@/components/data/imports'
import { agentPath } from '@/components/shell/paths'
import { Button, ButtonLink } from '@/components/ui/button'
import { Problem } from '@/components/ui/problem'

interface Props {
  /** Another import is being followed, which this one would replace on screen. */
  busy: boolean
  onStarted: (started: { id: string }) => void
}

export function SampleOffer({ busy, onStarted }: Props): ReactNode {
  const create = useCreateSample()
  const existing = useAgents().data?.find(({ sample }) => sample)

  return (
    <>
      <div className="mt-4 flex flex-col items-start justify-between gap-x-8 gap-y-3 sm:flex-row sm:items-center">
        <p className="text-ink-soft">
          Two made-up assistants with six months of invented conversations, read by the real observer. Their habits
          form, fade and come back. One also has two recorded runs.
        </p>
        {existing && !busy ? (
          <ButtonLink href={agentPath(existing.name)} className="shrink-0">
            Open the sample
          </ButtonLink>
        ) : (
          <Button
            className="shrink-0"
            disabled={busy || create.isPending}
            onClick={() => create.mutate(undefined, { onSuccess: onStarted })}
          >
            {create.isPending ? 'Making it up…' : 'Try the sample'}
          </Button>
        )}
      </div>
      {create.isError && <Problem title="Could not make the sample">{create.error.message}</Problem>}
    </>
  )
}
