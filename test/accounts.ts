// A product with accounts, and the people and tokens that use it, all made through its own routes.
import { randomUUID } from 'node:crypto'
import type { MemberRole, MeView, NewInvitationView, NewTokenView, TokenRole } from '@/lib/client/views/accounts'
import { type Product, startProduct } from './product'

export const PASSWORD = 'a long enough password'

/** Whoever sends these headers. With none, it is nobody. */
export class Visitor {
  constructor(
    readonly url: string,
    public headers: Record<string, string> = {},
  ) {}

  /** `path` starts at the root. A `body` is sent as JSON. */
  send(method: string, path: string, body?: unknown, headers: Record<string, string> = {}): Promise<Response> {
    return fetch(this.url + path, {
      method,
      headers: { 'content-type': 'application/json', ...this.headers, ...headers },
      body: body === undefined ? undefined : JSON.stringify(body),
      redirect: 'manual',
    })
  }

  /** `path` is under /api/v1. Rejects unless it succeeds, and keeps any cookie that it is given. */
  async call<Answer>(method: string, path: string, body?: unknown): Promise<Answer> {
    const response = await this.send(method, `/api/v1${path}`, body)
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${await response.text()}`)
    const cookie = response.headers.getSetCookie().find((each) => /session_token=[^;]/.test(each))
    if (cookie) this.headers = { ...this.headers, cookie: cookie.split(';')[0] as string }
    return (await response.json()) as Answer
  }

  me(): Promise<MeView> {
    return this.call('GET', '/me')
  }
}

export class TokenHolder extends Visitor {
  constructor(
    url: string,
    readonly id: string,
    readonly token: string,
  ) {
    super(url, { authorization: `Bearer ${token}` })
  }

  get proxyHeaders(): Record<string, string> {
    return { 'x-ethogram-token': this.token }
  }
}

export class User extends Visitor {
  constructor(
    url: string,
    readonly email: string = `${randomUUID()}@example.org`,
  ) {
    super(url)
  }

  async signIn(password = PASSWORD): Promise<this> {
    await this.call('POST', '/auth/sign-in', { email: this.email, password })
    return this
  }

  /** A new person, signed in, who has joined this user's workspace. */
  async addMember(role: MemberRole, name: string = role): Promise<User> {
    const { secret } = await this.call<NewInvitationView>('POST', '/invitations', { role })
    const member = new User(this.url)
    await member.call('POST', '/auth/join', { secret, name, email: member.email, password: PASSWORD })
    return member
  }

  /** The same session, acting in a new workspace. Those whom it adds belong to that one alone. */
  async addWorkspace(name: string): Promise<User> {
    const { id } = await this.call<{ id: string }>('POST', '/workspaces', { name })
    const there = new User(this.url, this.email)
    there.headers = { ...this.headers, 'x-ethogram-workspace': id }
    return there
  }

  async addToken(role: TokenRole, agent?: string): Promise<TokenHolder> {
    const { id, token } = await this.call<NewTokenView>('POST', '/tokens', { name: agent ?? role, role, agent })
    return new TokenHolder(this.url, id, token)
  }
}

export function setupCodeOf({ run }: Product): string {
  const code = /Setup code: (\S+)/.exec(run.outcome.stdout)?.[1]
  if (!code) throw new Error(`No setup code was printed:\n${run.outcome.stdout}`)
  return code
}

export interface SharedProduct extends Product {
  owner: User
  nobody: Visitor
}

export async function startWithOwner(options: Parameters<typeof startProduct>[0] = {}): Promise<SharedProduct> {
  const product = await startProduct({ ...options, flags: ['--accounts', ...(options.flags ?? [])] })
  const owner = new User(product.url, 'owner@example.org')
  try {
    const user = { name: 'Olive Owner', email: owner.email, password: PASSWORD }
    await owner.call('POST', '/auth/setup', { code: setupCodeOf(product), ...user })
  } catch (error) {
    await product.stop()
    throw error
  }
  return { ...product, owner, nobody: new Visitor(product.url) }
}
