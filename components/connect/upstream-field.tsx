import { type FormEvent, type ReactNode, useId, useState } from 'react'
import { useMay } from '@/components/access/allowed'
import { Button } from '@/components/ui/button'
import { TextInput } from '@/components/ui/text-input'
import type { UpstreamView } from '@/lib/client/views/connect'
import { useSetUpstream } from './queries'

const DIALECTS = {
  openai: { label: 'OpenAI-style calls go to', example: 'https://api.openai.com/v1' },
  anthropic: { label: 'Anthropic-style calls go to', example: 'https://api.anthropic.com/v1' },
}

function stateOf({ url, fromEnvironment }: UpstreamView): string {
  if (url === null) return 'Not set, so these calls are refused.'
  return fromEnvironment ? `Now ${url}, from ETHOGRAM_UPSTREAM_URL.` : 'Saved. Empty the field to remove it.'
}

export function UpstreamField({ upstream }: { upstream: UpstreamView }): ReactNode {
  const id = useId()
  const save = useSetUpstream(upstream.dialect)
  const [draft, setDraft] = useState<string | null>(null)
  const stored = upstream.fromEnvironment ? '' : (upstream.url ?? '')
  const { label, example } = DIALECTS[upstream.dialect]
  const offersExample = upstream.url === null && !draft

  if (!useMay()('instance')) {
    return (
      <div className="mt-4">
        <p className="font-medium">{label}</p>
        <p className="mt-0.5 wrap-anywhere">{upstream.url ?? 'Nowhere yet, so these calls are refused.'}</p>
        <p className="text-caption text-muted">Only the instance’s owner can set it.</p>
      </div>
    )
  }

  function submit(event: FormEvent): void {
    event.preventDefault()
    save.mutate(offersExample ? example : (draft ?? stored).trim(), { onSuccess: () => setDraft(null) })
  }

  return (
    <form aria-label={label} onSubmit={submit} className="mt-4">
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      <div className="mt-1 flex gap-2">
        <TextInput
          id={id}
          inputMode="url"
          className="flex-1 placeholder:text-faded"
          placeholder={example}
          value={draft ?? stored}
          aria-invalid={save.isError}
          aria-describedby={`${id}-state`}
          onChange={(event) => setDraft(event.target.value)}
        />
        <Button type="submit" className="w-22" disabled={!offersExample && (draft ?? stored) === stored}>
          {offersExample ? 'Use this' : 'Save'}
        </Button>
      </div>
      <p id={`${id}-state`} role="status" className={`mt-1 text-caption ${save.error ? 'text-danger' : 'text-muted'}`}>
        {save.error?.message.replace(/^url: /, '') ?? stateOf(upstream)}
      </p>
    </form>
  )
}
