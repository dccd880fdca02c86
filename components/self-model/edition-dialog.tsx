import type { ReactNode } from 'react'
import { useEditionChange } from '@/components/data/self-model'
import { useCalendar } from '@/components/format/use-calendar'
import { MadeUp } from '@/components/sample/made-up'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { Empty } from '@/components/ui/empty'
import { Loaded } from '@/components/ui/loaded'
import type { EditionView } from '@/lib/client/api'
import { EditionChanges } from './edition-changes'
import { useDay } from './use-day'

function EditionText({ agent, edition: { text, day } }: { agent: string; edition: EditionView }): ReactNode {
  const calendar = useCalendar()
  if (text === '')
    return <Empty title="Nothing yet">No habit is believed at present, so there is nothing to tell.</Empty>
  return (
    <>
      <p className="mb-3 text-caption text-muted">
        {day && `As it is told today, from the nightly review of ${calendar.date(day)}.`} <MadeUp agent={agent} />
      </p>
      <pre className="rounded-lg border bg-paper p-4 font-sans text-sm/6.5 whitespace-pre-wrap [text-indent:0.75em_hanging_each-line]">
        {text}
      </pre>
    </>
  )
}

function Edition({ agent }: { agent: string }): ReactNode {
  return (
    <Loaded query={useEditionChange(agent)} what="the text">
      {(change) => (
        <>
          <EditionText agent={agent} edition={change.edition} />
          <EditionChanges {...change} />
        </>
      )}
    </Loaded>
  )
}

export function EditionDialog({ agent }: { agent: string }): ReactNode {
  const [day] = useDay()
  // Beside a past day's habits, it must not pass for that day's edition.
  const title = `What ${agent} is told${day ? ' today' : ''}`
  return (
    <Dialog
      trigger={
        <Button>
          <span className="line-clamp-1">{title}</span>
        </Button>
      }
      title={title}
      description="The exact text for its prompt: established and fading habits, and never the notes or quotes behind them."
    >
      <Edition agent={agent} />
    </Dialog>
  )
}
