import { Command } from 'commander'
import { chosenFolder } from '@/lib/client/sdk/recorder/folder'
import { shipFolder } from '@/lib/client/sdk/recorder/ship-folder'
import { EthogramError, messageOf } from '@/lib/common/errors'
import { counted } from '@/lib/common/text'
import { printable } from '../output/printable'

interface Flags {
  folder?: string
  url?: string
  agent?: string
  all?: boolean
  refused?: boolean
}

async function ship(flags: Flags): Promise<void> {
  const folder = chosenFolder(flags.folder)
  const report = await shipFolder({ ...flags, folder, token: process.env.ETHOGRAM_TOKEN }).catch((cause) => {
    throw new EthogramError('invalid', `Cannot read ${folder} (${messageOf(cause)}).`, { cause })
  })
  console.log(`Sent ${counted(report.stored, 'event')} from ${folder}.`)
  for (const url of report.otherUrls) {
    console.log(printable(`Events for ${url} were left. Give that as --url, or send them here with --all.`))
  }
  if (report.refusedFiles > 0) {
    console.log(`Refused events are kept in ${counted(report.refusedFiles, 'file')}. Try them again with --refused.`)
  }
  for (const problem of report.problems) console.error(printable(problem))
  if (report.problems.length > 0) process.exitCode = 1
}

export const shipCommand: Command = new Command('ship')
  .description('send the events that recorders have left on this disk; a token is read from ETHOGRAM_TOKEN')
  .option('--folder <path>', 'the recorder’s folder (default: ETHOGRAM_RECORDER_FOLDER, or ~/.ethogram/recorder)')
  .option('--url <address>', 'the server (default: http://127.0.0.1:4747)')
  .option('--agent <name>', 'send only this agent’s events')
  .option('--all', 'also send what was recorded for another address')
  .option('--refused', 'also send what the server refused before')
  .action(ship)
