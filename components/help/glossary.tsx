import type { ReactNode } from 'react'
import { HelpLink } from './help-link'
import { HelpSheet } from './help-sheet'
import { WORDS } from './words'

export function Glossary(): ReactNode {
  return (
    <HelpSheet title="Glossary" width="max-w-3xl">
      <p className="text-muted">
        An observer reads conversations and takes notes. Each night, what has recurred becomes a belief, and what has
        stopped begins to fade. <HelpLink to="keys">See the keys</HelpLink>
      </p>
      <div className="grid gap-x-8 sm:grid-cols-2">
        {Object.entries(WORDS).map(([topic, words]) => (
          <div key={topic}>
            <h3 className="mt-5 border-b pb-1.5 font-serif text-statement">{topic}</h3>
            <dl>
              {words.map(([word, meaning]) => (
                <div key={word} className="mt-2.5">
                  <dt className="font-semibold">{word}</dt>
                  <dd className="text-caption text-muted">{meaning}</dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
      </div>
    </HelpSheet>
  )
}
