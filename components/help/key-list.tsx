import type { ReactNode } from 'react'
import { HelpLink } from './help-link'
import { HelpSheet } from './help-sheet'

const KEYS: [action: string, ...keys: string[]][] = [
  ['Next row', 'j'],
  ['Previous row', 'k'],
  ['Open the row', 'Enter'],
  ['Search conversations', '/'],
  ['Go to anything', 'Ctrl K', '⌘ K'],
  ['Step the time slider, once it has focus', '←', '→'],
  ['Step through a run’s events', '←', '→'],
  ['Step through its turns', 'Shift ←', 'Shift →'],
  ['Show these keys', '?'],
  ['Close', 'Esc'],
]

export function KeyList(): ReactNode {
  return (
    <HelpSheet title="Keys" width="max-w-md">
      <dl>
        {KEYS.map(([action, ...keys]) => (
          <div key={action} className="flex items-center justify-between gap-4 border-b py-2">
            <dt className="text-ink-soft">{action}</dt>
            <dd className="flex shrink-0 gap-1">
              {keys.map((key) => (
                <kbd
                  key={key}
                  className="min-w-6 rounded border border-line-strong bg-sunken px-1.5 py-0.5 text-center font-sans text-xs"
                >
                  {key}
                </kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <p className="mt-4 text-caption text-muted">
        None of them acts while you type. <HelpLink to="glossary">See the glossary</HelpLink>
      </p>
    </HelpSheet>
  )
}
