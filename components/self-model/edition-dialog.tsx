import type { ReactNode } from 'react'
import { useEdition } from '@/components/data/self-model'
import { useCalendar } from '@/components/format/use-calendar'
import { MadeUp } from '@/components/sample/made-up'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { Empty } from '@/components/ui/empty'
import { Loaded } from '@/components/ui/loaded'

function Edition({ agent }: { agent: string }): ReactNode {
  const calendar = useCalendar()
  return (
    <Loaded query={useEdition(agent)} what="the text">
      {({ text, day }) =>
        text === '' ? (
          <Empty title="Nothing yet">No habit is believed at present, so there is nothing to tell.</Empty>
        ) : (
          <>
            <pre className="rounded-lg border bg-paper p-4 font-sans text-sm/6.5 whitespace-pre-wrap [text-indent:0.75em_hanging_each-line]">
              {text}
            </pre>
            <p className="mt-3 text-caption text-muted">
              {day && `As of the nightly review of ${calendar.date(day)}.`} <MadeUp agent={agent} />
            </p>
          </>
        )
      }
    </Loaded>
  )
}

export function EditionDialog({ agent }: { agent: string }): ReactNode {
  const title = `What ${agent} is told`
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
