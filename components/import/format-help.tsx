import { Fragment, type ReactNode } from 'react'
import { Disclosure } from '@/components/ui/disclosure'

const SOURCES = [
  ['ChatGPT, Claude.ai', 'The zip of your account’s data export, as it came.'],
  ['Claude Code, Codex', 'Session logs, or the whole folder that holds them.'],
  ['Open WebUI', 'The JSON file of exported chats.'],
  ['Tables', 'CSV or TSV with one message a row.'],
  ['Data sets', 'OpenAI-style, Anthropic-style or ShareGPT message lists.'],
]

const LINE = JSON.stringify({
  id: 'c1',
  agent: 'ada',
  messages: [
    { role: 'user', content: 'Run the tests.', created_at: '2026-03-02T09:00:00Z' },
    { role: 'assistant', content: 'All 12 pass.' },
  ],
})

export function FormatHelp(): ReactNode {
  return (
    <Disclosure className="mt-2" summary="Which files can it read?">
      <dl className="mt-1 grid gap-x-4 gap-y-1 sm:grid-cols-[auto_minmax(0,1fr)]">
        {SOURCES.map(([name, where]) => (
          <Fragment key={name}>
            <dt className="font-medium">{name}</dt>
            <dd className="text-muted">{where}</dd>
          </Fragment>
        ))}
      </dl>
      <p className="mt-3 text-muted">
        From your own program, write one conversation on each line, with messages in OpenAI’s chat shape. Only the
        messages are required, but habits form across days, so include times if you have them.
      </p>
      <pre className="mt-2 rounded-lg border bg-sunken p-3 font-mono text-xs/5 whitespace-pre-wrap">{LINE}</pre>
    </Disclosure>
  )
}
