'use client'

import type { ReactNode } from 'react'
import { Loaded } from '@/components/ui/loaded'
import { PageHeader } from '@/components/ui/page'
import { Section } from '@/components/ui/section'
import type { MemberView } from '@/lib/client/views/accounts'
import { useAccessList } from '../queries'
import { WithAccount } from '../with-account'
import { Invitations, Invite } from './invitations'
import { MemberRow } from './member-row'

function Members({ isSteward }: { isSteward: boolean }): ReactNode {
  const members = useAccessList<MemberView>('/members')
  return (
    <Section title="People" gloss={isSteward ? undefined : 'you, and the stewards whom you can ask for more'}>
      <Loaded query={members} what="the members">
        {(all) => (
          <ul>
            {all.toReversed().map((member) => (
              <MemberRow key={member.id} member={member} mayManage={isSteward} />
            ))}
          </ul>
        )}
      </Loaded>
    </Section>
  )
}

export function MembersPage(): ReactNode {
  return (
    <WithAccount>
      {({ role, workspace }) => (
        <>
          <PageHeader title="Members" action={role === 'steward' && <Invite />}>
            <p className="wrap-anywhere">Who can open {workspace?.name}, and what each of them may do there.</p>
          </PageHeader>
          <Members isSteward={role === 'steward'} />
          {role === 'steward' && <Invitations />}
        </>
      )}
    </WithAccount>
  )
}
