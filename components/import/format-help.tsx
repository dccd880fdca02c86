import type { ReactNode } from 'react'
import { Disclosure } from '@/components/ui/disclosure'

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
    <Disclosure className="mt-2" summary="What should the file look like?">
      <p className="mt-1 text-muted">
        One conversation on each line, with messages in OpenAI’s chat shape. Only the messages are required, but habits
        form across days, so include times if you have them.
      </p>
      <pre className="mt-2 rounded-lg border bg-sunken p-3 font-mono text-xs/5 whitespace-pre-wrap">{LINE}</pre>
    </Disclosure>
  )
}
