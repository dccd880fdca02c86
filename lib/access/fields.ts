import { z } from 'zod'
import { MEMBER_ROLES, MIN_PASSWORD_LENGTH } from '@/lib/client/views/accounts'

export const MAX_PASSWORD_LENGTH = 128

export const labelSchema = z
  .string()
  .trim()
  .max(100, 'Use at most 100 characters')
  .refine((name) => name.isWellFormed() && !/\p{Cc}/u.test(name), 'A name cannot hold control characters')

export const nameSchema = labelSchema.min(1, 'Give a name')

export const emailSchema = z.string().trim().toLowerCase().max(254).pipe(z.email('Give an email address'))

/** As typed to prove who one is. */
export const passwordSchema = z.string().max(MAX_PASSWORD_LENGTH, `Use at most ${MAX_PASSWORD_LENGTH} characters`)

export const newPasswordSchema = passwordSchema.min(
  MIN_PASSWORD_LENGTH,
  `Use at least ${MIN_PASSWORD_LENGTH} characters`,
)

export const memberRoleSchema = z.enum(MEMBER_ROLES)

export const newUserSchema = z.object({ name: nameSchema, email: emailSchema, password: newPasswordSchema })

export type NewUser = z.output<typeof newUserSchema>
