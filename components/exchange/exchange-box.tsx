import { type KeyboardEvent, type ReactNode, type SyntheticEvent, useState } from 'react'
import { useRecordEnded } from '@/components/data/conversations'
import { Button } from '@/components/ui/button'
import { NameField } from '@/components/ui/name-field'
import { Problem } from '@/components/ui/problem'
import { EXAMPLE } from './example'
import { ExchangeReading } from './exchange-reading'
import { parseExchange } from './parse-exchange'

export function ExchangeBox(): ReactNode {
  const [text, setText] = useState('')
  const [agent, setAgent] = useState('')
  const [unreadable, setUnreadable] = useState<string | null>(null)
  const record = useRecordEnded()
  const problem = unreadable ?? record.error?.message

  function edit(next: string): void {
    setText(next)
    setUnreadable(null)
  }

  function insertExample(): void {
    edit(EXAMPLE.text)
    setAgent(EXAMPLE.agent)
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    if (record.isPending) return
    const parsed = parseExchange(text, agent)
    setUnreadable(parsed.ok ? null : parsed.problem)
    if (parsed.ok) record.mutate(parsed.exchange)
    else record.reset()
  }

  function submitOnShortcut(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.metaKey || event.ctrlKey)) submit(event)
  }

  return (
    <>
      <form onSubmit={submit} className="mt-4">
        <textarea
          aria-label="An exchange"
          aria-invalid={Boolean(problem)}
          value={text}
          placeholder={'User: …\nAssistant: …'}
          onChange={(event) => edit(event.target.value)}
          onKeyDown={submitOnShortcut}
          className="block field-sizing-content max-h-96 min-h-32 w-full rounded-xl border border-line-strong bg-raised px-4 py-3 font-serif text-prose/6.5 -outline-offset-1 placeholder:text-faded"
        />
        <div className="mt-3 flex flex-wrap items-center justify-between gap-3">
          <NameField label="Assistant’s name" placeholder="assistant" value={agent} onChange={setAgent} />
          <div className="ml-auto flex gap-2">
            {text.trim() === '' && (
              <Button variant="quiet" onClick={insertExample}>
                Insert an example
              </Button>
            )}
            <Button type="submit" variant="primary" aria-busy={record.isPending}>
              Let the observer read it
            </Button>
          </div>
        </div>
        {agent.trim() === EXAMPLE.agent && (
          <p className="mt-2 text-caption text-muted">
            This is stored like any other conversation, under a real agent named “{EXAMPLE.agent}”. You can delete that
            agent in Settings.
          </p>
        )}
      </form>
      {problem && <Problem title="This exchange was not read">{problem}</Problem>}
      {record.data && <ExchangeReading recorded={record.data} />}
    </>
  )
}
