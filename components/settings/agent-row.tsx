import { Pause, Pencil, Play } from 'lucide-react'
import Link from 'next/link'
import { type ReactNode, useState } from 'react'
import { Allowed } from '@/components/access/allowed'
import { useAgentSummary, useChangeAgent } from '@/components/data/agents'
import { DeleteButton } from '@/components/deletion/delete-button'
import { SelectBox } from '@/components/deletion/select-box'
import { plural } from '@/components/format/numbers'
import { facts } from '@/components/format/words'
import { MadeUp } from '@/components/sample/made-up'
import { agentPath } from '@/components/shell/paths'
import { Button } from '@/components/ui/button'
import { Glyph } from '@/components/ui/glyph'
import { Problem } from '@/components/ui/problem'
import type { AgentView } from '@/lib/client/api'
import { RenameDialog } from './rename-dialog'

export function AgentRow({ agent: { id, name, paused } }: { agent: AgentView }): ReactNode {
  const summary = useAgentSummary(name).data
  const pause = useChangeAgent(name)
  const [renamingFrom, setRenamingFrom] = useState<HTMLElement | null>(null)
  const item = { kind: 'agent', id } as const
  const verb = paused ? 'Resume' : 'Pause'

  return (
    <li data-row tabIndex={-1} className="border-b py-3.5 -outline-offset-2">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <div className="flex min-w-0 flex-[1_1_16rem] gap-2">
          <SelectBox item={item} label={`Select ${name}`} />
          <div className="min-w-0">
            <p>
              <Link href={agentPath(name)} className="mr-1 rounded font-serif text-statement hover:underline">
                {name}
              </Link>{' '}
              <MadeUp agent={name} />
            </p>
            <p role="status" className="text-caption text-muted">
              <Glyph shape={paused ? 'dash' : 'full'} className={paused ? 'mr-1.5' : 'mr-1.5 text-established'} />
              {facts(paused ? 'Paused' : 'Observed', summary && plural(summary.conversations, 'conversation'))}
            </p>
          </div>
        </div>
        <Allowed to="steward">
          <div className="flex gap-2">
            <Button aria-label={`Rename ${name}`} onClick={(event) => setRenamingFrom(event.currentTarget)}>
              <Pencil aria-hidden /> Rename
            </Button>
            <Button
              aria-label={`${verb} ${name}`}
              aria-busy={pause.isPending}
              className="w-25"
              onClick={() => pause.mutate({ paused: !paused })}
            >
              {paused ? <Play aria-hidden /> : <Pause aria-hidden />} {verb}
            </Button>
            <DeleteButton variant="text" items={[item]} label={`Delete ${name}`}>
              Delete
            </DeleteButton>
          </div>
        </Allowed>
      </div>
      {pause.error && <Problem title={`Could not ${verb.toLowerCase()} ${name}`}>{pause.error.message}</Problem>}
      {renamingFrom && <RenameDialog agent={name} opener={renamingFrom} onClose={() => setRenamingFrom(null)} />}
    </li>
  )
}
