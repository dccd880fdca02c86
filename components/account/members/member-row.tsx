import { type ReactNode, useState } from 'react'
import { patch, remove } from '@/components/data/http'
import { useCalendar } from '@/components/format/use-calendar'
import { facts } from '@/components/format/words'
import { MEMBER_ROLES, type MemberRole, type MemberView } from '@/lib/client/views/accounts'
import { Ask } from '../ask'
import { RoleChoice } from '../role-choice'
import { Row } from '../row'

export function MemberRoleField({ initial }: { initial: MemberRole }): ReactNode {
  const [role, setRole] = useState(initial)
  return <RoleChoice legend="Role" roles={MEMBER_ROLES} value={role} onChange={setRole} />
}

function ChangeRole({ id, name, role, isYou }: MemberView): ReactNode {
  return (
    <Ask
      button={{ children: 'Change role', 'aria-label': `Change role of ${name}` }}
      title={isYou ? 'Change your own role' : `Change the role of ${name}`}
      description="It applies at once. A token never does more than its maker can, so a lesser role limits those too."
      verb="Change role"
      action={(values) => patch(`/members/${id}`, values)}
    >
      <MemberRoleField initial={role} />
    </Ask>
  )
}

function Remove({ id, name, isYou }: MemberView): ReactNode {
  const verb = isYou ? 'Leave' : 'Remove'
  const whose = isYou ? 'Your' : 'Their'
  return (
    <Ask
      button={{ children: verb, 'aria-label': isYou ? undefined : `Remove ${name}`, className: 'w-20' }}
      title={isYou ? 'Leave this workspace?' : `Remove ${name}?`}
      description={`${whose} tokens and open invitations for this workspace stop working. Coming back takes a new invitation.`}
      verb={verb}
      isDangerous
      action={() => remove(`/members/${id}`)}
    />
  )
}

export function MemberRow({ member, mayManage }: { member: MemberView; mayManage: boolean }): ReactNode {
  const calendar = useCalendar()
  const { name, email, role, isYou, ownsInstance, joinedAt } = member
  // As a steward, the owner can only step down themselves.
  const mayChange = mayManage && (isYou || !(ownsInstance && role === 'steward'))
  return (
    <Row
      name={name}
      tags={[role, isYou && 'you']}
      details={facts(email, ownsInstance && 'owner of this server', `joined ${calendar.day(calendar.dayOf(joinedAt))}`)}
    >
      {mayChange && <ChangeRole {...member} />}
      {(mayChange || isYou) && <Remove {...member} />}
    </Row>
  )
}
