// What is wrong, and what to do about it. The Health page and `ethogram doctor` say the same.
import type { Finding } from '@/lib/client/views/health'

const DAY_SECONDS = 86_400
const LEVELS: Finding['level'][] = ['problem', 'warning', 'note']

export const NO_WORKER: Finding = {
  key: 'no-worker',
  level: 'problem',
  title: 'No worker is running',
  advice: 'Conversations are stored, but not observed. Run `ethogram start`, or `ethogram worker` on a server.',
}

export const secondsSince = (instant: string, now: Date): number => (now.getTime() - Date.parse(instant)) / 1000

export const isWithinDay = (instant: string, now: Date): boolean => secondsSince(instant, now) < DAY_SECONDS

export function gravestFirst(findings: Finding[]): Finding[] {
  return findings.toSorted((first, second) => LEVELS.indexOf(first.level) - LEVELS.indexOf(second.level))
}
