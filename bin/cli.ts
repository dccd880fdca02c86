import { Command } from 'commander'
import { EthogramError } from '@/lib/common/errors'
import { description, version } from '../package.json'
import { backupCommand } from './commands/backup'
import { doctorCommand } from './commands/doctor'
import { importCommand } from './commands/import'
import { mcpCommand } from './commands/mcp'
import { reportCommand } from './commands/report'
import { resetPasswordCommand } from './commands/reset-password'
import { restoreCommand } from './commands/restore'
import { selfModelCommand } from './commands/self-model'
import { shipCommand } from './commands/ship'
import { startCommand } from './commands/start'
import { verifyCommand } from './commands/verify'
import { watchCommand } from './commands/watch'
import { workerCommand } from './commands/worker'

const program = new Command('ethogram').description(description).version(version)
const COMMANDS = [
  startCommand,
  importCommand,
  watchCommand,
  shipCommand,
  reportCommand,
  selfModelCommand,
  mcpCommand,
  verifyCommand,
  workerCommand,
  doctorCommand,
  backupCommand,
  restoreCommand,
  resetPasswordCommand,
]
for (const command of COMMANDS) program.addCommand(command)

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

try {
  await program.parseAsync()
} catch (error) {
  // Anything else is a defect, and its stack is what a report of it needs.
  console.error(error instanceof EthogramError ? error.message.replace(/\s*\n\s*/g, ' ') : error)
  process.exit(1)
}
