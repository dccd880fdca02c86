import type { ReactNode } from 'react'
import { Allowed } from '@/components/access/allowed'
import { plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { facts } from '@/components/format/words'
import { nightsPath } from '@/components/shell/paths'
import { Button } from '@/components/ui/button'
import { Problem } from '@/components/ui/problem'
import { Section } from '@/components/ui/section'
import { Tag } from '@/components/ui/tag'
import { TextLink } from '@/components/ui/text-link'
import type { AgentPasses, Backlog, FailingJobView } from '@/lib/client/views/health'
import { durationInWords } from '@/lib/common/measures'
import { Figures, Table } from './figures'
import { useRetryJob } from './queries'

function FailingJob({ job }: { job: FailingJobView }): ReactNode {
  const calendar = useCalendar()
  const retry = useRetryJob(job.id)
  // A parked import has failed and given up its file, so a retry only clears the line.
  const verb = job.name === 'read-import' && !job.retryAt ? 'Dismiss' : 'Retry'
  return (
    <li className="border-t py-3">
      <div className="flex items-center justify-between gap-4">
        <div className="min-w-0 wrap-anywhere">
          <p className="font-medium">
            {job.what} <Tag>{job.retryAt ? 'failing' : 'parked'}</Tag>
          </p>
          <p className="mt-0.5 text-muted">
            {facts(
              job.cause,
              `${plural(job.failures, 'failure')}, the last on ${calendar.dateAndTime(job.failedAt)}`,
              job.retryAt && `next try at ${calendar.time(job.retryAt)}`,
            )}
          </p>
        </div>
        <Allowed to="steward">
          <Button aria-label={`${verb}: ${job.what}`} disabled={retry.isPending} onClick={() => retry.mutate()}>
            {verb}
          </Button>
        </Allowed>
      </div>
      {retry.error && <Problem title="Could not retry">{retry.error.message}</Problem>}
    </li>
  )
}

export function BacklogSection({
  backlog,
  failingJobs,
}: {
  backlog: Backlog
  failingJobs: FailingJobView[]
}): ReactNode {
  return (
    <Section title="Backlog" gloss="work that is due in this workspace">
      <Figures
        figures={[
          ['Jobs running', backlog.running],
          ['Jobs waiting', backlog.waiting],
          ['Longest wait', backlog.waiting > 0 ? durationInWords(backlog.longestWaitSeconds) : '–'],
          ['Jobs parked', failingJobs.filter(({ retryAt }) => retryAt === null).length],
          ['Conversations to observe', backlog.toObserve],
          ['To replay', backlog.toReplay],
          ['For the model', backlog.forModel],
          ['Imports under way', backlog.imports],
        ]}
      />
      {failingJobs.length > 0 && (
        <ul aria-label="Failing jobs" className="mt-4">
          {failingJobs.map((job) => (
            <FailingJob key={`${job.name} ${job.id}`} job={job} />
          ))}
        </ul>
      )}
    </Section>
  )
}

function NextPass({ next, state }: AgentPasses): ReactNode {
  const calendar = useCalendar()
  if (state === 'paused') return <span className="text-muted">Paused</span>
  if (state === 'catching-up') return 'Catching up on history'
  if (!next) return <span className="text-muted">None until it next speaks</span>
  const due = calendar.dateAndTime(next.dueAt)
  return state === 'overdue' ? <span className="font-medium text-danger">Overdue since {due}</span> : due
}

export function PassesSection({ passes }: { passes: AgentPasses[] }): ReactNode {
  const calendar = useCalendar()
  return (
    <Section title="Passes" gloss="each agent’s nightly consolidation">
      {passes.length === 0 ? (
        <p className="mt-3 text-muted">There is no agent yet.</p>
      ) : (
        <Table caption="The last and next pass of each agent" columns={['Agent', 'Last', 'Next']}>
          {passes.map((each) => (
            <tr key={each.agent}>
              <th scope="row">
                <TextLink href={nightsPath(each.agent)}>{each.agent}</TextLink>
              </th>
              <td>
                {each.last ? calendar.dateAndTime(each.last.ranAt) : '–'}
                {each.last && <span className="text-muted"> for {calendar.date(each.last.day)}</span>}
              </td>
              <td>
                <NextPass {...each} />
              </td>
            </tr>
          ))}
        </Table>
      )}
    </Section>
  )
}
