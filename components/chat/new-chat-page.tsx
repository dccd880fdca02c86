'use client'

import { useRouter } from 'next/navigation'
import { type FormEvent, type ReactNode, useId, useState } from 'react'
import { useAgents } from '@/components/data/agents'
import { useModel } from '@/components/data/models'
import { Button, ButtonLink } from '@/components/ui/button'
import { FieldProblem } from '@/components/ui/field-problem'
import { Loaded } from '@/components/ui/loaded'
import { Page, PageHeader } from '@/components/ui/page'
import { Section } from '@/components/ui/section'
import { TextInput } from '@/components/ui/text-input'
import { NoModel } from './no-model'
import { chatPath } from './paths'

function NewAgent(): ReactNode {
  const router = useRouter()
  const [name, setName] = useState('')
  const [refused, setRefused] = useState(false)
  const id = useId()

  function submit(event: FormEvent): void {
    event.preventDefault()
    const chosen = name.trim().normalize()
    // One or two dots would be read as a step in the address.
    if (/^\.{0,2}$/.test(chosen)) setRefused(true)
    else router.push(chatPath(chosen))
  }

  return (
    <Section title="A new agent" gloss="it starts with no history, and knows nothing about itself">
      <form onSubmit={submit} className="mt-4">
        <label htmlFor={id}>Its name</label>
        <div className="mt-1.5 flex max-w-md gap-2">
          <TextInput
            id={id}
            value={name}
            maxLength={100}
            aria-invalid={refused}
            aria-describedby={refused ? `${id}-problem` : undefined}
            onChange={(event) => setName(event.target.value)}
            className="flex-1"
          />
          <Button type="submit" variant="primary">
            Start chatting
          </Button>
        </div>
        {refused && <FieldProblem id={`${id}-problem`}>Give it a name, such as Ada.</FieldProblem>}
      </form>
    </Section>
  )
}

function KnownAgents(): ReactNode {
  const agents = useAgents().data ?? []
  if (agents.length === 0) return null
  return (
    <Section
      title="An agent that Ethogram knows"
      gloss="the model speaks under its name, and the replies join its record"
    >
      <div className="mt-4 flex flex-wrap gap-2">
        {agents.map(({ id, name }) => (
          <ButtonLink key={id} href={chatPath(name)}>
            {name}
          </ButtonLink>
        ))}
      </div>
    </Section>
  )
}

export function NewChatPage(): ReactNode {
  return (
    <Page width="reading">
      <PageHeader title="Start a chat">
        <p>Talk to an assistant while its observer takes notes beside you.</p>
      </PageHeader>
      <Loaded query={useModel()} what="the model’s settings">
        {({ server, problem }) =>
          server ? (
            <>
              <NewAgent />
              <KnownAgents />
            </>
          ) : (
            <div className="mt-8 max-w-2xl">
              <NoModel problem={problem} />
            </div>
          )
        }
      </Loaded>
    </Page>
  )
}
