import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { apiUrl } from '@/components/data/http'
import { DeleteButton } from '@/components/deletion/delete-button'
import { buttonClasses } from '@/components/ui/button'
import { Section } from '@/components/ui/section'

function Offer({ action, children }: { action: ReactNode; children: string }): ReactNode {
  return (
    <div className="flex flex-col items-start gap-x-10 gap-y-3 py-3.5 sm:flex-row">
      <p className="flex-1 text-muted">{children}</p>
      {action}
    </div>
  )
}

export function DataTab(): ReactNode {
  const download = (
    <a href={apiUrl('/export')} download className={buttonClasses({})}>
      <Download aria-hidden /> Export everything
    </a>
  )
  return (
    <>
      <Section title="Export">
        <Offer action={download}>
          One file, in JSON Lines, with every conversation, note, verdict, entry and setting. It holds private words,
          and deleting something here later does not reach it.
        </Offer>
      </Section>
      <Section title="Start again">
        <Offer action={<DeleteButton variant="text" items={[{ kind: 'workspace' }]} label="Delete everything" />}>
          Erases every agent, with its conversations and all that was learned from them. You see what would go before
          anything does.
        </Offer>
      </Section>
    </>
  )
}
