import { Command } from 'commander'
import type { Finding } from '@/lib/client/views/health'
import { dataOption } from '../database'
import { type Diagnosis, diagnose } from '../diagnose'
import { printable } from '../output/printable'

const LABELS: Record<Finding['level'], string> = { problem: 'PROBLEM', warning: 'WARNING', note: 'note' }
const MARGIN = 9

function diagnosisText({ sound, findings }: Diagnosis): string {
  const line = (label: string, text: string): string => `${label.padEnd(MARGIN)}${printable(text)}`
  return [
    ...sound.map((fact) => line('ok', fact)),
    ...findings.flatMap(({ level, title, advice }) => [line(LABELS[level], title), line('', advice)]),
  ].join('\n')
}

export const doctorCommand: Command = new Command('doctor')
  .description('check the store, the workers and their work, and say what to do about anything amiss')
  .option('--json', 'print JSON')
  .addOption(dataOption)
  .action(async ({ json, data }: { json?: boolean; data?: string }) => {
    const diagnosis = await diagnose(data)
    console.log(json ? JSON.stringify(diagnosis, null, 2) : diagnosisText(diagnosis))
    if (diagnosis.findings.some(({ level }) => level === 'problem')) process.exitCode = 1
  })
