import type { Tables } from './table'

/** People and their credentials belong to the instance. No workspace's export holds any of them. */
export const ACCOUNTS = {
  User: null,
  Session: null,
  Account: null,
  Verification: null,
  CookieSecret: null,
  Membership: null,
  Invitation: null,
  ApiToken: null,
} satisfies Partial<Tables>
