import type { Role } from '@/lib/common/scope'

/** From the least access to the most. Each can do all that those before it can. */
export const MEMBER_ROLES = ['researcher', 'watcher', 'steward'] as const

export const MIN_PASSWORD_LENGTH = 10

export type MemberRole = (typeof MEMBER_ROLES)[number]

export type TokenRole = MemberRole | 'agent' | 'metrics'

export interface AuthView {
  accounts: boolean
  /** Accounts are on, and the first owner has yet to be made. */
  needsOwner: boolean
}

export interface WorkspaceView {
  id: string
  name: string
  role: Role
}

export interface MeView {
  accounts: boolean
  name: string
  /** Null for a token, and without accounts. */
  email: string | null
  /** Null, as is `workspace`, for someone who belongs to none. */
  role: Role | null
  ownsInstance: boolean
  mayCreateWorkspace: boolean
  workspace: WorkspaceView | null
  workspaces: WorkspaceView[]
}

export interface MemberView {
  id: string
  name: string
  email: string
  role: MemberRole
  ownsInstance: boolean
  isYou: boolean
  joinedAt: string
}

export interface InvitationView {
  id: string
  label: string
  role: MemberRole
  invitedBy: string
  expiresAt: string
}

export interface NewInvitationView extends InvitationView {
  /** Shown once, as is `secret`, which is the link's fragment. */
  link: string
  secret: string
}

/** What the holder of a link is told before accepting. */
export interface InvitationOffer {
  workspace: string
  role: MemberRole
  invitedBy: string
}

export interface TokenView {
  id: string
  name: string
  ending: string
  role: TokenRole
  /** Less than `role` while its maker's own role is. Null if that leaves it nothing. */
  actsAs: TokenRole | null
  agent: string | null
  madeBy: string
  createdAt: string
  lastUsedAt: string | null
}

export interface NewTokenView extends TokenView {
  /** Shown once. */
  token: string
}
