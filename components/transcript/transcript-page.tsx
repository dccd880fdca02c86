'use client'

import { type ReactNode, useEffect, useMemo } from 'react'
import { isNotFound } from '@/components/data/http'
import { useTranscript, useTranscriptNotes } from '@/components/data/transcripts'
import { SelectionBar } from '@/components/deletion/selection-bar'
import { useLastAgent } from '@/components/shell/last-agent-store'
import { DeadEnd } from '@/components/ui/dead-end'
import { Loaded } from '@/components/ui/loaded'
import { Page } from '@/components/ui/page'
import { Problem } from '@/components/ui/problem'
import { Skeleton } from '@/components/ui/skeleton'
import type { NoteView, Transcript } from '@/lib/client/api'
import { annotationsOf } from './annotations'
import { Finder } from './finder'
import { TranscriptHeader } from './transcript-header'
import { TurnList } from './turn-list'
import { useTarget } from './use-target'

/** The navigation should be about an agent that took part, however the reader came here. */
function useAgentOf(transcript: Transcript | undefined): void {
  useEffect(() => {
    if (!transcript) return
    const { name } = useLastAgent.getState()
    const tookPart = transcript.turns.some(({ speaker }) => speaker.kind === 'agent' && speaker.name === name)
    if (!tookPart) useLastAgent.setState({ name: transcript.agent })
  }, [transcript])
}

function Turns({ transcript, notes }: { transcript: Transcript; notes: NoteView[] | undefined }): ReactNode {
  const target = useTarget()
  const annotations = useMemo(() => annotationsOf(notes ?? []), [notes])
  const partId = target.span?.partId
  const isGone = partId && !transcript.turns.some(({ parts }) => parts.some(({ id }) => id === partId))

  return (
    <>
      {isGone && (
        <p role="status" className="mt-3 text-muted">
          The words that this link points at are no longer in the conversation.
        </p>
      )}
      <Finder turns={transcript.turns} annotations={annotations} target={target} />
      <TurnList transcript={transcript} annotations={annotations} target={target} />
      <SelectionBar />
    </>
  )
}

export function TranscriptPage({ id }: { id: string }): ReactNode {
  const query = useTranscript(id)
  const notes = useTranscriptNotes(id)
  useAgentOf(query.data)
  if (isNotFound(query.error)) {
    return <DeadEnd title="No such conversation">It may have been deleted, or its address may be mistyped.</DeadEnd>
  }

  return (
    <Page>
      <Loaded query={query} what="this conversation">
        {(transcript) => (
          <>
            <TranscriptHeader transcript={transcript} />
            {notes.isError && (
              <Problem title="Could not load the observer’s notes" onRetry={() => notes.refetch()}>
                {notes.error.message}
              </Problem>
            )}
            {/* Notes take room, so arriving after the text they would move it. */}
            {notes.isFetched ? (
              <Turns transcript={transcript} notes={notes.data} />
            ) : (
              <Skeleton label="Loading notes" />
            )}
          </>
        )}
      </Loaded>
    </Page>
  )
}
