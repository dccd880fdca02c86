import type { ReactNode } from 'react'
import { Snippet } from '@/components/connect/snippet'
import { post, remove } from '@/components/data/http'
import { useCalendar } from '@/components/format/use-calendar'
import { facts } from '@/components/format/words'
import { Loaded } from '@/components/ui/loaded'
import { Section } from '@/components/ui/section'
import type { InvitationView, NewInvitationView } from '@/lib/client/views/accounts'
import { Ask } from '../ask'
import { Field } from '../form'
import { useAccessList } from '../queries'
import { Row } from '../row'
import { MemberRoleField } from './member-row'

export function Invite(): ReactNode {
  return (
    <Ask
      button={{ children: 'Invite someone', variant: 'primary' }}
      title="Invite someone"
      description="You send the link yourself. It lets in one person, whoever uses it first."
      verb="Make the link"
      action={(values) => post<NewInvitationView>('/invitations', { ...values, days: Number(values.days) })}
      reveal={({ link }) => <Snippet title="Copy it now: it is not shown again" code={link} />}
    >
      <Field name="label" label="For whom" required={false} hint="Optional. Only stewards see this." />
      <MemberRoleField initial="watcher" />
      <Field name="days" label="Days until it expires" type="number" min={1} max={30} defaultValue={7} />
    </Ask>
  )
}

function InvitationRow({ id, label, role, invitedBy, expiresAt }: InvitationView): ReactNode {
  const calendar = useCalendar()
  const whom = label || `a ${role}`
  return (
    <Row
      name={`For ${whom}`}
      tags={[role]}
      details={facts(`From ${invitedBy}`, `expires ${calendar.dateAndTime(expiresAt)}`)}
    >
      <Ask
        button={{ children: 'Withdraw', 'aria-label': `Withdraw the invitation for ${whom}` }}
        title={`Withdraw the invitation for ${whom}?`}
        description="Its link stops working at once."
        verb="Withdraw"
        isDangerous
        action={() => remove(`/invitations/${id}`)}
      />
    </Row>
  )
}

export function Invitations(): ReactNode {
  return (
    <Section title="Invitations" gloss="links that nobody has used yet">
      <Loaded query={useAccessList<InvitationView>('/invitations')} what="the invitations">
        {(all) => (
          <ul>
            {all.length === 0 && <li className="py-3.5 text-muted">None is open.</li>}
            {all.map((invitation) => (
              <InvitationRow key={invitation.id} {...invitation} />
            ))}
          </ul>
        )}
      </Loaded>
    </Section>
  )
}
