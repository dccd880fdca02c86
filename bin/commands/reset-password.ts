import { Command } from 'commander'
import { emailSchema } from '@/lib/access/fields'
import { parse } from '@/lib/common/parse'
import { dataOption, withDatabase } from '../database'

export const resetPasswordCommand: Command = new Command('reset-password')
  .description('give an account a new password, and sign it out everywhere')
  .argument('<email>', 'the address that it signs in with')
  .addOption(dataOption)
  .action(async (given: string, { data }: { data?: string }) => {
    const email = parse(emailSchema, given)
    // Loaded here, so that the other commands start without better-auth.
    const { resetPassword } = await import('@/lib/access/users')
    const password = await withDatabase(data, () => resetPassword(email, new Date()))
    console.error(`${email} is signed out everywhere. Their new password, which they can change under Account:`)
    console.log(password)
  })
