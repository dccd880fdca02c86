import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'

const OPENERS = ['What are you like?', 'Is it safe to eat rice that was left out overnight?']

export function Introduction({ agent, onSend }: { agent: string; onSend: (message: string) => void }): ReactNode {
  return (
    <div className="max-w-xl py-6">
      <p className="font-serif text-statement text-ink-soft">Talk, and watch it being watched</p>
      <p className="mt-1 text-muted">
        Several cores, each with its own temperament, consider your message before {agent} replies. The observer takes
        notes that {agent} never sees. Only a habit that has shown on several days becomes something that {agent} knows
        of itself.
      </p>
      <div className="mt-4 flex flex-wrap gap-2">
        {OPENERS.map((opener) => (
          <Button key={opener} onClick={() => onSend(opener)}>
            {opener}
          </Button>
        ))}
      </div>
    </div>
  )
}
