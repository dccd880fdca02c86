import { once } from 'node:events'
import { createServer, type Server, type Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import type { PGlite } from '@electric-sql/pglite'
import { exchange, rollBack } from './backend'
import { listenTo, updateChannels } from './channels'
import { Connection, type Request } from './connection'
import { Turns } from './turns'
import { greeting, query } from './wire'

export interface PoolerOptions {
  /** A client that keeps a transaction open this long without a word is dismissed, since it blocks all others. */
  idleTransactionMs: number
  /** Postgres has gone down, and nothing more can be served. */
  onFatal(error: unknown): void
}

/** Shares PGlite's only session among many clients, one transaction at a time, in order of arrival. */
export class Pooler {
  private readonly connections = new Map<Connection, Promise<void>>()
  private server: Server | undefined
  private readonly turns = new Turns()

  constructor(
    private readonly postgres: PGlite,
    private readonly options: PoolerOptions,
  ) {}

  async listen(path: string): Promise<void> {
    const { rows } = await this.postgres.query<{ name: string; setting: string }>(
      `SELECT name, setting FROM pg_settings WHERE name IN
         ('server_version', 'client_encoding', 'DateStyle', 'TimeZone', 'integer_datetimes', 'standard_conforming_strings')`,
    )
    const hello = greeting(Object.fromEntries(rows.map(({ name, setting }) => [name, setting])))
    this.server = createServer((socket) => this.accept(socket, hello)).listen(path)
    await once(this.server, 'listening')
  }

  /** Runs `work` with the session to itself, after all who asked earlier. */
  exclusively<T>(work: () => Promise<T>): Promise<T> {
    return this.turns.take(work)
  }

  /** Admits nobody new, gives the present clients `graceMs` to leave, and then dismisses them. */
  async close(graceMs: number): Promise<void> {
    this.server?.close()
    const allGone = Promise.all(this.connections.values())
    await Promise.race([allGone, sleep(graceMs, undefined, { ref: false })])
    for (const connection of this.connections.keys()) connection.dismiss('57P01', 'the database is shutting down')
    await allGone
    await this.exclusively(async () => {})
  }

  private accept(socket: Socket, hello: Buffer): void {
    const connection = new Connection(socket, hello)
    const served = this.serve(connection)
      .catch(this.options.onFatal)
      .finally(() => this.connections.delete(connection))
    this.connections.set(connection, served)
  }

  private async serve(connection: Connection): Promise<void> {
    for (;;) {
      const request = await connection.nextRequest()
      if (!request) break
      await this.turns.takeAndGiveWay(() => this.runTransaction(connection, request))
    }
    await this.exclusively(() => exchange(this.postgres, connection.statements.closeAll()))
  }

  private async runTransaction(connection: Connection, first: Request): Promise<void> {
    if (!connection.open) return
    const commands = new Set<string>()
    let request: Request | undefined = first
    while (request) {
      const answer = await exchange(this.postgres, request.bytes)
      for (const command of answer.commands) commands.add(command)
      if (answer.commands.some((command) => command.endsWith('LISTEN')))
        updateChannels(connection.channels, request.sql)
      connection.send(answer.bytes)
      for (const { channel, message } of answer.notifications) this.notify(channel, message)
      if (answer.idle) break
      request = await this.nextInTransaction(connection)
    }
    if (!request) await rollBack(this.postgres)
    await this.restoreSession(commands)
  }

  private async nextInTransaction(connection: Connection): Promise<Request | undefined> {
    const dismiss = (): void => connection.dismiss('25P03', 'the transaction was idle for too long')
    const timer = setTimeout(dismiss, this.options.idleTransactionMs)
    const request = await connection.nextRequest()
    clearTimeout(timer)
    return request
  }

  private notify(channel: string, message: Buffer): void {
    for (const connection of this.connections.keys()) {
      if (connection.channels.has(channel)) connection.send(message)
    }
  }

  /** Keeps one client's SET or UNLISTEN from reaching the others. */
  private async restoreSession(commands: Set<string>): Promise<void> {
    if (commands.has('SET')) await exchange(this.postgres, query('RESET ALL'))
    if (commands.has('UNLISTEN')) {
      const channels = [...this.connections.keys()].flatMap((connection) => [...connection.channels])
      await exchange(this.postgres, query(listenTo(channels)))
    }
  }
}
