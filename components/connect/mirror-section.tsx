import { useMutation, useQueryClient } from '@tanstack/react-query'
import { type FormEvent, type ReactNode, useId, useState } from 'react'
import { Allowed } from '@/components/access/allowed'
import { put, remove } from '@/components/data/http'
import { useAnswer } from '@/components/data/use-answer'
import { plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { facts } from '@/components/format/words'
import { Button } from '@/components/ui/button'
import { Loaded } from '@/components/ui/loaded'
import { Problem } from '@/components/ui/problem'
import { Section } from '@/components/ui/section'
import { TextInput } from '@/components/ui/text-input'
import type { MirrorView } from '@/lib/client/views/recorder'

const PATH = '/mirror'

function MirrorState({ mirror: { url, waiting, lastSentAt, problem } }: { mirror: MirrorView }): ReactNode {
  const calendar = useCalendar()
  if (url === null) return 'The mirror is off.'
  return (
    <>
      {facts(
        `Mirroring to ${url}`,
        lastSentAt ? `last sent ${calendar.dateAndTime(lastSentAt)}` : 'nothing sent yet',
        waiting > 0 && `${plural(waiting, 'event')} waiting`,
      )}
      {problem && <span className="block text-fading">The last attempt did not get through: {problem}</span>}
    </>
  )
}

function MirrorForm({ mirror }: { mirror: MirrorView }): ReactNode {
  const id = useId()
  const client = useQueryClient()
  const [url, setUrl] = useState(mirror.url ?? '')
  const [authorization, setAuthorization] = useState('')
  const save = useMutation({
    mutationFn: (target: { url: string; authorization?: string } | null) => (target ? put(PATH, target) : remove(PATH)),
    onSuccess() {
      setAuthorization('')
      return client.invalidateQueries({ queryKey: [PATH] })
    },
    // A finished mutation would remember the credential.
    gcTime: 0,
  })

  function submit(event: FormEvent): void {
    event.preventDefault()
    save.mutate({ url: url.trim(), authorization: authorization.trim() || undefined })
  }

  return (
    <form aria-label="Mirror" onSubmit={submit} className="mt-3 grid gap-3 sm:grid-cols-2">
      <label htmlFor={`${id}-url`} className="grid gap-1 font-medium">
        Collector’s address
        <TextInput
          id={`${id}-url`}
          inputMode="url"
          className="font-normal placeholder:text-faded"
          placeholder="http://localhost:4318/v1/traces"
          value={url}
          onChange={(event) => setUrl(event.target.value)}
        />
      </label>
      <label htmlFor={`${id}-key`} className="grid gap-1 font-medium">
        Authorization header
        <TextInput
          id={`${id}-key`}
          type="password"
          className="font-normal placeholder:text-faded"
          placeholder={mirror.hasAuthorization ? 'One is stored; enter it again to save' : 'Optional'}
          value={authorization}
          onChange={(event) => setAuthorization(event.target.value)}
        />
      </label>
      <div className="sm:col-span-2">
        {save.error && <Problem title="Could not change the mirror">{save.error.message}</Problem>}
        <div className="flex gap-2">
          <Button type="submit" disabled={url.trim() === '' || (url === mirror.url && authorization === '')}>
            {mirror.url === null ? 'Turn on' : 'Save'}
          </Button>
          {mirror.url !== null && <Button onClick={() => save.mutate(null)}>Turn off</Button>}
        </div>
      </div>
    </form>
  )
}

export function MirrorSection(): ReactNode {
  const query = useAnswer<MirrorView>(PATH, { meta: { topics: ['recorder'] } })
  return (
    <Section title="Mirror of runs" gloss="optional">
      <p className="mt-3 text-muted">
        Recorded events can be copied to an OTLP/HTTP collector as spans. If it is down they wait, and no record or
        verdict changes.
      </p>
      <Loaded query={query} what="the mirror">
        {(mirror) => (
          <>
            <p role="status" className="mt-2 text-ink-soft">
              <MirrorState mirror={mirror} />
            </p>
            <Allowed to="instance">
              <MirrorForm mirror={mirror} />
            </Allowed>
          </>
        )}
      </Loaded>
    </Section>
  )
}
