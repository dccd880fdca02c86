'use client'

import type { ReactNode } from 'react'
import { remove } from '@/components/data/http'
import { useCalendar } from '@/components/format/use-calendar'
import { facts } from '@/components/format/words'
import { Empty } from '@/components/ui/empty'
import { Loaded } from '@/components/ui/loaded'
import { PageHeader } from '@/components/ui/page'
import { Section } from '@/components/ui/section'
import type { TokenView } from '@/lib/client/views/accounts'
import { Ask } from '../ask'
import { useAccessList } from '../queries'
import { Row } from '../row'
import { WithAccount } from '../with-account'
import { NewToken } from './new-token'

function limitOf({ role, actsAs, madeBy }: TokenView): string | null {
  if (actsAs === role) return null
  return `${actsAs ? `acts as a ${actsAs}` : 'suspended'}, because the role of ${madeBy} has changed`
}

function TokenRow({ token }: { token: TokenView }): ReactNode {
  const calendar = useCalendar()
  const { id, name, role, agent, ending, madeBy, createdAt, lastUsedAt } = token
  const details = facts(
    `Ends in ${ending}`,
    `made by ${madeBy}, ${calendar.day(calendar.dayOf(createdAt))}`,
    lastUsedAt ? `last used ${calendar.dateAndTime(lastUsedAt)}` : 'never used',
    agent && `records as ${agent}`,
    limitOf(token),
  )
  return (
    <Row name={name} tags={[role]} details={details}>
      <Ask
        button={{ children: 'Revoke', 'aria-label': `Revoke ${name}` }}
        title={`Revoke ${name}?`}
        description="Whatever uses it is refused from now on. What it recorded stays."
        verb="Revoke"
        isDangerous
        action={() => remove(`/tokens/${id}`)}
      />
    </Row>
  )
}

function Tokens({ isSteward }: { isSteward: boolean }): ReactNode {
  return (
    <Section title="Tokens" gloss={isSteward ? 'of every member of this workspace' : 'those that you made'}>
      <Loaded query={useAccessList<TokenView>('/tokens')} what="the tokens">
        {(all) =>
          all.length === 0 ? (
            <Empty title="No tokens yet">Make one for each program, so that each can be revoked by itself.</Empty>
          ) : (
            <ul>
              {all.map((token) => (
                <TokenRow key={token.id} token={token} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Section>
  )
}

export function TokensPage(): ReactNode {
  return (
    <WithAccount>
      {(me) => (
        <>
          <PageHeader title="API tokens" action={<NewToken me={me} />}>
            <p className="wrap-anywhere">
              A token lets a program into {me.workspace?.name}. Send it as <code>Authorization: Bearer</code>, or to the
              proxy as <code>x-ethogram-token</code>.
            </p>
          </PageHeader>
          <Tokens isSteward={me.role === 'steward'} />
        </>
      )}
    </WithAccount>
  )
}
