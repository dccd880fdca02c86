import { X } from 'lucide-react'
import { Dialog } from 'radix-ui'
import type { ReactNode } from 'react'
import { useMay } from '@/components/access/allowed'
import { entryPath } from '@/components/shell/paths'
import { IconButton } from '@/components/ui/icon-button'
import { Overlay } from '@/components/ui/overlay'
import { TextLink } from '@/components/ui/text-link'
import { useStatements } from '../queries'
import { Examples } from './examples'
import type { Behind } from './table'

interface Props {
  agent: string
  behind: Behind
  onClose: () => void
}

export function BehindDialog({ agent, behind, onClose }: Props): ReactNode {
  const statementOf = useStatements(agent)
  const { title, entries } = behind
  // Both lead to what was said.
  const { quotes, link }: Partial<Behind> = useMay()('read') ? behind : {}
  return (
    <Overlay className="max-w-2xl p-5 sm:p-6" onClose={onClose}>
      <div className="flex items-start justify-between gap-3">
        <Dialog.Title className="font-serif text-2xl">{title}</Dialog.Title>
        <IconButton label="Close" onClick={onClose}>
          <X aria-hidden />
        </IconButton>
      </div>
      {entries.length === 0 && !link && <p className="mt-3 text-muted">No entry is behind this point.</p>}
      {entries.length > 0 && (
        <ul aria-label="Entries" className="mt-3 divide-y border-y">
          {entries.map(({ id, pattern, detail }, place) => (
            <li key={`${id} ${place}`} className="flex flex-wrap items-baseline justify-between gap-x-4 py-2">
              <span className="font-serif text-prose">
                <TextLink href={entryPath(id)}>{statementOf(pattern)}</TextLink>
              </span>
              <span className="text-caption text-muted">{detail}</span>
            </li>
          ))}
        </ul>
      )}
      {quotes && <Examples agent={agent} {...quotes} />}
      {link && (
        <p className="mt-4 text-muted">
          <TextLink href={link.href}>{link.label}</TextLink>
        </p>
      )}
    </Overlay>
  )
}
