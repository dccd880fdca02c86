import { memo, type ReactNode } from 'react'
import { Expired } from '@/components/evidence/expired'
import { plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { facts, listOf } from '@/components/format/words'
import { Markdown } from '@/components/transcript/text/markdown'
import { Disclosure } from '@/components/ui/disclosure'
import { Glyph } from '@/components/ui/glyph'
import { Tag } from '@/components/ui/tag'
import type { ChatReplyView, ChatView, Ending } from '@/lib/client/views/chat'
import { CoreOutputs } from './core-outputs'
import type { LiveCore, LiveReply } from './live-reply'
import { MentionedEntries, ToldEntries } from './told-entries'

const ENDINGS: Record<Ending, string | null> = {
  finished: null,
  stopped: 'Stopped',
  'cut-off': 'Cut off at its length limit',
  broken: 'The model broke off',
}

const SPEECH = 'mt-1 text-[0.9375rem]/6'

function StoredReply({ reply }: { reply: ChatReplyView }): ReactNode {
  const { agent, model, at, text, cores, failedCores, reasoning, ending, superseded, edition } = reply
  const calendar = useCalendar()
  const failed = failedCores.length > 0 && (
    <span className="text-danger"> · {listOf(failedCores.map(({ name }) => name))} failed</span>
  )
  return (
    <article aria-label={`Reply by ${agent}`}>
      <p className="flex flex-wrap items-baseline gap-x-2">
        <span className="font-semibold">{agent}</span>
        <span className="text-caption text-muted">{facts(model, calendar.time(at))}</span>
        {ENDINGS[ending] && <Tag>{ENDINGS[ending]}</Tag>}
        {superseded && <Tag>Asked again</Tag>}
      </p>
      <div className={superseded ? `${SPEECH} text-muted` : SPEECH}>
        {reply.expired ? <Expired /> : <Markdown source={text} marks={[]} />}
      </div>
      <MentionedEntries edition={edition} />
      <div className="mt-2">
        {!reply.expired && (
          <Disclosure
            summary={
              <>
                What {plural(cores.length, 'core')} said{failed}
              </>
            }
          >
            <CoreOutputs outputs={[...cores, ...failedCores]} />
            {reasoning && <CoreOutputs outputs={[{ name: 'Thinking behind the reply', text: reasoning }]} />}
          </Disclosure>
        )}
        <ToldEntries edition={edition} />
      </div>
    </article>
  )
}

/** Memoised, since the list renders again for every few words of a reply that is arriving. */
export const StoredTurn = memo(function StoredTurn({ turn }: { turn: ChatView['turns'][number] }): ReactNode {
  if (turn.kind === 'reply') return <StoredReply reply={turn} />
  return (
    <article
      aria-label="Your message"
      className="ml-auto w-fit max-w-[85%] rounded-xl bg-selected/70 px-3.5 py-2 text-[0.9375rem]/6 whitespace-pre-wrap"
    >
      {turn.expired ? <Expired /> : turn.text}
    </article>
  )
})

function CoreState({ core: { name, done, problem } }: { core: LiveCore }): ReactNode {
  if (problem)
    return (
      <span className="text-danger">
        <Glyph shape="cross" /> {name} failed
      </span>
    )
  return (
    <span>
      <Glyph shape={done ? 'full' : 'dotted'} className={done ? 'text-established' : undefined} /> {name}
      <span className="sr-only">{done ? ' has answered' : ' is thinking'}</span>
    </span>
  )
}

export function LiveTurn({ reply: { agent, cores, text } }: { reply: LiveReply }): ReactNode {
  const states = cores.map((core) => <CoreState key={core.name} core={core} />)
  return (
    <article aria-label={`Reply by ${agent}`} aria-busy>
      <p className="flex flex-wrap items-baseline gap-x-2">
        <span className="font-semibold">{agent}</span>
        <span className="text-caption text-muted">
          {cores.every(({ done }) => done) ? 'is writing…' : 'is consulting its cores…'}
        </span>
      </p>
      <div className={SPEECH}>
        <Markdown source={text} marks={[]} />
      </div>
      <Disclosure className="mt-2" summary={<span className="flex flex-wrap gap-x-3">{states}</span>}>
        <CoreOutputs outputs={cores} />
      </Disclosure>
    </article>
  )
}
