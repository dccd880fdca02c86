import type { ReactNode } from 'react'
import { useStopWatching, useWatchedFolders, useWatchFolder } from '@/components/data/imports'
import type { Started } from '@/components/data/upload'
import { plural } from '@/components/format/numbers'
import { facts } from '@/components/format/words'
import { Button } from '@/components/ui/button'
import { classes } from '@/components/ui/classes'
import { Loaded } from '@/components/ui/loaded'
import { Problem } from '@/components/ui/problem'
import { Section } from '@/components/ui/section'
import type { WatchedFolderView } from '@/lib/client/api'

const STATES: Record<WatchedFolderView['state'], string> = {
  starting: 'Starting',
  reading: 'Reading its history',
  following: 'Watching',
  unreadable: 'Cannot be read',
}

function describeFolder({ state, remembered, problem, conversations }: WatchedFolderView): string {
  return facts(
    problem ?? STATES[state],
    !remembered && 'from a terminal',
    conversations > 0 && plural(conversations, 'conversation'),
  )
}

function Row({
  path,
  about,
  alarming,
  children,
}: {
  path: string
  about: string
  alarming?: boolean
  children: ReactNode
}): ReactNode {
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 border-b py-3">
      <div className="min-w-0">
        <p className={classes('font-medium', alarming && 'text-danger')}>{about}</p>
        <p className="font-mono text-xs/5 text-muted wrap-anywhere">{path}</p>
      </div>
      <div className="flex gap-2">{children}</div>
    </li>
  )
}

interface Props {
  onStarted: (started: Started) => void
  onShow: (importId: string) => void
}

export function WatchedFolders({ onStarted, onShow }: Props): ReactNode {
  const query = useWatchedFolders()
  const watch = useWatchFolder()
  const stop = useStopWatching()

  function show(id: string): void {
    onShow(id)
    window.scrollTo({ top: 0 })
  }

  return (
    <Section title="Watch a coding agent" gloss="its history first, then each new turn as it happens">
      <Loaded query={query} what="the log folders">
        {({ items, offered }) => (
          <>
            <ul>
              {items.map((folder) => (
                <Row
                  key={folder.id}
                  path={folder.path}
                  about={describeFolder(folder)}
                  alarming={folder.problem !== null}
                >
                  <Button variant="quiet" onClick={() => show(folder.id)}>
                    Summary
                  </Button>
                  {folder.remembered && (
                    <Button disabled={stop.isPending} onClick={() => stop.mutate(folder.id)}>
                      Stop watching
                    </Button>
                  )}
                </Row>
              ))}
              {offered.map(({ tool, path }) => (
                <Row key={path} path={path} about={`${tool} keeps its logs on this machine`}>
                  <Button disabled={watch.isPending} onClick={() => watch.mutate(path, { onSuccess: onStarted })}>
                    Watch {tool}
                  </Button>
                </Row>
              ))}
            </ul>
            <p className="mt-3 text-caption text-muted">
              {items.length + offered.length > 0
                ? 'A folder is read only once you say so, and is never written to. For another, run '
                : 'No Claude Code or Codex logs were found on this machine. To watch a folder of logs, run '}
              <code className="font-mono text-xs whitespace-nowrap">ethogram watch DIR</code>.
            </p>
          </>
        )}
      </Loaded>
      {watch.isError && <Problem title="Could not watch the folder">{watch.error.message}</Problem>}
      {stop.isError && <Problem title="Could not stop watching">{stop.error.message}</Problem>}
    </Section>
  )
}
