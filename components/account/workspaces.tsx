import type { ReactNode } from 'react'
import { patch, post, remove } from '@/components/data/http'
import { Button } from '@/components/ui/button'
import { Empty } from '@/components/ui/empty'
import { Problem } from '@/components/ui/problem'
import { Section } from '@/components/ui/section'
import type { MeView, WorkspaceView } from '@/lib/client/views/accounts'
import { Ask } from './ask'
import { Field } from './form'
import { useSwitchWorkspace } from './queries'
import { ROLE_MEANINGS } from './roles'
import { Row } from './row'

function StewardControls({ id, name }: WorkspaceView): ReactNode {
  return (
    <>
      <Ask
        button={{ children: 'Rename', 'aria-label': `Rename ${name}` }}
        title={`Rename ${name}`}
        description="Its members, tokens and links stay as they are."
        verb="Rename"
        action={(values) => patch(`/workspaces/${id}`, values)}
      >
        <Field name="name" label="New name" defaultValue={name} />
      </Ask>
      <Ask
        button={{ children: 'Delete', 'aria-label': `Delete ${name}` }}
        title={`Delete ${name}?`}
        description="Every agent, conversation and note in it is erased, for all of its members, and its tokens stop working. This cannot be undone. It does not reach your backups or earlier exports."
        verb="Delete"
        isDangerous
        action={(values) => remove(`/workspaces/${id}?${new URLSearchParams(values)}`)}
      >
        <Field name="name" label={`Type “${name}” to confirm`} autoCapitalize="off" />
      </Ask>
    </>
  )
}

function WorkspaceRow({ workspace, isCurrent }: { workspace: WorkspaceView; isCurrent: boolean }): ReactNode {
  const { id, name, role } = workspace
  const switching = useSwitchWorkspace()
  return (
    <Row
      name={name}
      tags={[role, isCurrent && 'open now']}
      details={ROLE_MEANINGS[role]}
      problem={switching.error && <Problem title={`Could not open ${name}`}>{switching.error.message}</Problem>}
    >
      {!isCurrent && (
        <Button aria-label={`Open ${name}`} onClick={() => switching.mutate(id)}>
          Open
        </Button>
      )}
      {role === 'steward' && <StewardControls {...workspace} />}
    </Row>
  )
}

export function Workspaces({ me }: { me: MeView }): ReactNode {
  return (
    <Section title="Workspaces" gloss="each has its own agents, settings and members">
      {me.workspaces.length === 0 && (
        <Empty title="You belong to no workspace">
          {me.mayCreateWorkspace ? 'Create one, or ask' : 'Ask'} a steward for an invitation link.
        </Empty>
      )}
      <ul>
        {me.workspaces.map((workspace) => (
          <WorkspaceRow key={workspace.id} workspace={workspace} isCurrent={workspace.id === me.workspace?.id} />
        ))}
      </ul>
      {me.mayCreateWorkspace && (
        <Ask
          button={{ children: 'New workspace', className: 'mt-4' }}
          title="New workspace"
          description="It starts empty, with you as its steward. Only those whom you invite can see it."
          verb="Create"
          action={(values) => post('/workspaces', values)}
        >
          <Field name="name" label="Name" />
        </Ask>
      )}
    </Section>
  )
}
