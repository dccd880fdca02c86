import type { ReactNode } from 'react'
import { useCalendar } from '@/components/format/use-calendar'
import type { DeclarationView } from '@/lib/client/views/recorder'
import { Fact, Facts } from '../facts'

export function DeclarationFacts({ view: { declaration, declaredAt } }: { view: DeclarationView }): ReactNode {
  const calendar = useCalendar()
  if (!declaration) return <p className="border-t pt-3 text-muted">It has declared nothing.</p>

  const declared = Object.entries({
    'Built as': declaration.implementation,
    Version: declaration.version,
    Profile: declaration.profile,
    Purpose: declaration.purpose,
    'Self-model': declaration.selfModel && 'Ethogram',
    'Claim ceiling': declaration.claimCeiling && 'How it works, and nothing of consciousness',
    Declared: declaredAt && calendar.dateAndTime(declaredAt),
  })
  return (
    <div className="border-t pt-3">
      <Facts>
        {declared.map(
          ([name, value]) =>
            value && (
              <Fact key={name} name={name}>
                <bdi>{value}</bdi>
              </Fact>
            ),
        )}
      </Facts>
    </div>
  )
}
