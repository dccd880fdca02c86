import type { ReactNode } from 'react'
import { TOKENS_PATH } from '@/components/account/paths'
import type { Mutation } from '@/components/data/use-change'
import { Button } from '@/components/ui/button'
import { Problem } from '@/components/ui/problem'
import { TextLink } from '@/components/ui/text-link'
import type { NewTokenView } from '@/lib/client/views/accounts'
import { Snippet } from './snippet'

interface Props {
  agent: string
  /** The one just made for this agent, if any. */
  token: string | undefined
  making: Mutation<string, NewTokenView>
}

export function TokenOffer({ agent, token, making }: Props): ReactNode {
  return (
    <div className="mt-4">
      <p className="wrap-anywhere text-muted">
        This server has accounts, so {agent} needs a token. It can only record as {agent}, and read what {agent} is
        told. Revoke it under <TextLink href={TOKENS_PATH}>API tokens</TextLink>.
      </p>
      {token ? (
        <Snippet title="Copy it now: it is not shown again" code={`export ETHOGRAM_TOKEN=${token}`} />
      ) : (
        <Button variant="primary" className="mt-3" disabled={making.isPending} onClick={() => making.mutate(agent)}>
          <span className="truncate">Make a token for {agent}</span>
        </Button>
      )}
      {making.error && <Problem title="Could not make a token">{making.error.message}</Problem>}
    </div>
  )
}
