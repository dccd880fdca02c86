import { execFileSync } from 'node:child_process'
import type { Role } from '@/bin/child'

/** The living processes in a launcher's process group. */
export function processesIn(group: number): { pid: number; command: string }[] {
  return execFileSync('ps', ['-A', '-ww', '-o', 'pgid=,pid=,stat=,args='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([pgid, , state]) => Number(pgid) === group && !state?.startsWith('Z'))
    .map(([, pid, , ...command]) => ({ pid: Number(pid), command: command.join(' ') }))
}

export function pidOf(group: number, role: Role): number {
  // Next.js renames its process.
  const marks = role === 'web' ? ['processes/web', 'next-server'] : [`processes/${role}`]
  const found = processesIn(group).find(({ command }) => marks.some((mark) => command.includes(mark)))
  if (!found) throw new Error(`No ${role} process is running.`)
  return found.pid
}
