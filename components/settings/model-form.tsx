import { Check } from 'lucide-react'
import { type FormEvent, type ReactNode, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { Allowed, useMay } from '@/components/access/allowed'
import { NEW_CHAT_PATH } from '@/components/chat/paths'
import { useChangeModel, useModelTest } from '@/components/data/models'
import { facts } from '@/components/format/words'
import { Button } from '@/components/ui/button'
import { Problem } from '@/components/ui/problem'
import { Section } from '@/components/ui/section'
import { TextLink } from '@/components/ui/text-link'
import type { ConnectionChange, ConnectionView } from '@/lib/client/views/models'
import { draftOf, LIMIT_FIELDS, LIMIT_KEYS, type ModelDraft, reviewModel } from './model-draft'
import { ModelTrials } from './model-trials'
import { ServerFields } from './server-fields'
import { SettingRow } from './setting-row'

function FromEnvironment({ saved: { server, problem } }: { saved: ConnectionView }): ReactNode {
  if (!server) return <Problem title="The variables that name the model cannot be used">{problem}</Problem>
  return (
    <div className="border-b py-3.5">
      <p className="font-medium">{facts(server.model, server.url)}</p>
      <p className="mt-0.5 text-muted">
        {facts(server.hasKey ? 'With a key' : 'No key', server.observerModel && `${server.observerModel} observes`)}.
        Set by ETHOGRAM_MODEL_URL and the variables beside it. To choose here, start Ethogram without them.
      </p>
    </div>
  )
}

function SetByOwner({ saved: { server } }: { saved: ConnectionView }): ReactNode {
  return (
    <div className="py-3.5">
      <p className="font-medium">{server ? facts(server.model, server.url) : 'No model is connected'}</p>
      <p className="mt-0.5 text-muted">Only the instance’s owner can connect a model or raise its daily budget.</p>
    </div>
  )
}

export function ModelForm({ saved }: { saved: ConnectionView }): ReactNode {
  const [edits, setEdits] = useState<Partial<ModelDraft>>({})
  const [attempted, setAttempted] = useState(false)
  const form = useRef<HTMLFormElement>(null)
  const save = useChangeModel()
  const test = useModelTest()
  const ownsServer = useMay()('instance')
  const draft = { ...draftOf(saved), ...edits }
  const { change, problems } = reviewModel(saved, draft)
  const shownProblems = attempted ? problems : {}
  const isEdited = JSON.stringify(draft) !== JSON.stringify(draftOf(saved))
  const error = save.error ?? test.error

  function edit(more: Partial<ModelDraft>): void {
    setEdits({ ...edits, ...more })
    save.reset()
    test.reset()
  }

  function ifSound(act: () => void): void {
    flushSync(() => setAttempted(true))
    if (Object.keys(problems).length === 0) act()
    else form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus()
  }

  function store(stored: ConnectionChange): void {
    save.mutate(stored, {
      onSuccess: () => {
        setEdits({})
        setAttempted(false)
      },
    })
  }

  function submit(event: FormEvent): void {
    event.preventDefault()
    ifSound(() => store(ownsServer ? change : { limits: change.limits }))
  }

  function disconnect(): void {
    test.reset()
    store({ server: null })
  }

  return (
    <form ref={form} onSubmit={submit} noValidate>
      <Section title="Language model" gloss="optional: it lets you chat, and adds a second observer">
        {!ownsServer && <SetByOwner saved={saved} />}
        {ownsServer && saved.fromEnvironment && <FromEnvironment saved={saved} />}
        {ownsServer && !saved.fromEnvironment && (
          <ServerFields saved={saved} draft={draft} problems={shownProblems} onChange={edit} />
        )}
        <Allowed to="instance">
          <div className="mt-4 flex flex-wrap items-center gap-2">
            {!saved.fromEnvironment && (
              <Button type="submit" variant="primary" aria-busy={save.isPending}>
                Save
              </Button>
            )}
            <Button
              disabled={!saved.server && !change.server}
              aria-busy={test.isPending}
              onClick={() => test.isPending || ifSound(() => test.mutate(change))}
            >
              {test.isPending ? 'Testing…' : 'Test'}
            </Button>
            {saved.server && !saved.fromEnvironment && (
              <Button variant="quiet" onClick={disconnect}>
                Disconnect
              </Button>
            )}
            <p role="status" className="ml-1 flex items-center gap-1.5 text-muted">
              {isEdited && 'Not saved yet.'}
              {!isEdited && save.isSuccess && (
                <>
                  <Check aria-hidden className="size-4 text-established" /> Saved.{' '}
                  {saved.server && <TextLink href={NEW_CHAT_PATH}>Start a chat</TextLink>}
                </>
              )}
            </p>
          </div>
        </Allowed>
        {error && (
          <Problem title={save.error ? 'Could not save' : 'Could not test'}>
            {error.message.replace(/^\w+\.\w+: /, '')}
          </Problem>
        )}
        <div aria-live="polite">{test.data && <ModelTrials trials={test.data.trials} />}</div>
      </Section>

      <Section title="Limits" gloss="what makes it safe to leave on">
        {LIMIT_KEYS.map((key) => (
          <SettingRow
            key={key}
            field={LIMIT_FIELDS[key]}
            text={draft[key]}
            was={undefined}
            problem={problems[key]}
            onChange={(text) => edit({ [key]: text })}
          />
        ))}
        {LIMIT_KEYS.some((key) => draft[key] !== String(saved.limits[key])) && (
          <Button type="submit" variant="primary" className="mt-4">
            Apply changes
          </Button>
        )}
      </Section>
    </form>
  )
}
