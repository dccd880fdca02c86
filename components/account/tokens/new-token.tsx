import { type ReactNode, useId, useState } from 'react'
import { Snippet } from '@/components/connect/snippet'
import { useAgents } from '@/components/data/agents'
import { post } from '@/components/data/http'
import { MEMBER_ROLES, type MeView, type NewTokenView, type TokenRole } from '@/lib/client/views/accounts'
import { Ask } from '../ask'
import { Field } from '../form'
import { RoleChoice } from '../role-choice'

/** Those that the server would grant. The first is offered: an agent's token, or else the one that can do least. */
function rolesFor({ role, ownsInstance }: MeView): [TokenRole, ...TokenRole[]] {
  const metrics: TokenRole[] = ownsInstance ? ['metrics'] : []
  if (role === 'steward') return ['agent', ...MEMBER_ROLES, ...metrics]
  return role === 'watcher' ? ['researcher', 'watcher', ...metrics] : ['researcher', ...metrics]
}

function AgentField(): ReactNode {
  const list = useId()
  const agents = useAgents().data ?? []
  return (
    <>
      <Field name="agent" label="Agent’s name" list={list} hint="A new name makes a new agent when it first records." />
      <datalist id={list}>
        {agents.map(({ id, name }) => (
          <option key={id} value={name} />
        ))}
      </datalist>
    </>
  )
}

function ScopeFields({ me }: { me: MeView }): ReactNode {
  const roles = rolesFor(me)
  const [role, setRole] = useState(roles[0])
  return (
    <>
      <RoleChoice legend="Scope" roles={roles} value={role} onChange={setRole} />
      {role === 'agent' && <AgentField />}
    </>
  )
}

export function NewToken({ me }: { me: MeView }): ReactNode {
  return (
    <Ask
      button={{ children: 'New token', variant: 'primary' }}
      title="New token"
      description="It works until it is revoked. Ethogram keeps only its hash, so a lost one cannot be looked up."
      verb="Make the token"
      action={(values) => post<NewTokenView>('/tokens', values)}
      reveal={({ token }) => <Snippet title="Copy it now: it is not shown again" code={token} />}
    >
      <Field name="name" label="What it is for" placeholder="Support bot, staging" />
      <ScopeFields me={me} />
    </Ask>
  )
}
