import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'
import { readSettings } from '@/lib/settings/store'

const ROWS_PER_READ = 500

interface Exported {
  /** Columns that together are unique, and that an index starts with. */
  key: string[]
  /** The foreign key that leads toward the workspace. */
  owner: { column: string; table: Prisma.ModelName }
  omit?: string[]
}

const ofWorkspace = { column: 'workspaceId', table: 'Workspace' } as const
const ofAgent = { column: 'agentId', table: 'Agent' } as const

/** Every table is named, so that a new one cannot be forgotten. Null is for the store's own workings. */
const TABLES: Record<Prisma.ModelName, Exported | null> = {
  Agent: {
    key: ['id'],
    owner: ofWorkspace,
    omit: ['lifecycle', 'missRuns', 'needsRederiving', 'needsAbsences'],
  },
  Conversation: { key: ['id'], owner: ofAgent, omit: ['identity'] },
  Turn: { key: ['conversationId', 'position'], owner: { column: 'conversationId', table: 'Conversation' } },
  Part: { key: ['id'], owner: { column: 'turnId', table: 'Turn' } },
  Cycle: { key: ['id'], owner: ofAgent },
  Reading: { key: ['turnId', 'observer'], owner: ofAgent },
  Note: { key: ['id'], owner: ofAgent },
  Evidence: { key: ['noteId', 'position'], owner: { column: 'noteId', table: 'Note' } },
  Rejection: { key: ['id'], owner: { column: 'cycleId', table: 'Cycle' } },
  Probe: { key: ['id'], owner: ofAgent },
  ProbeHit: { key: ['probeId', 'position'], owner: { column: 'probeId', table: 'Probe' } },
  Pass: { key: ['agentId', 'day'], owner: ofAgent },
  Verdict: { key: ['agentId', 'day', 'pattern'], owner: ofAgent },
  Entry: { key: ['id'], owner: ofAgent },
  Edition: { key: ['id'], owner: ofAgent },
  StewardPattern: { key: ['key'], owner: ofWorkspace },
  DiscoveredPhrase: { key: ['agentId', 'pattern', 'wording', 'foundOn'], owner: ofAgent },
  Mute: { key: ['pattern', 'fromDay'], owner: ofWorkspace },
  ModelPattern: { key: ['key'], owner: ofWorkspace },
  ModelSpend: { key: ['id'], owner: ofWorkspace },
  Core: { key: ['id'], owner: ofAgent },
  ChatReply: { key: ['turnId'], owner: { column: 'turnId', table: 'Turn' } },
  Proposal: { key: ['id'], owner: ofAgent },
  HoldOutTest: { key: ['id'], owner: ofAgent },
  Prediction: { key: ['agentId', 'day', 'pattern'], owner: ofAgent },
  Marker: { key: ['id'], owner: ofAgent },
  Import: { key: ['id'], owner: ofWorkspace },
  Deletion: { key: ['id'], owner: ofWorkspace },
  Workspace: null,
  ModelConnection: null,
  ExchangeSource: null,
  WatchedFolder: null,
  AgentAlias: null,
  ConversationPrefix: null,
  Receipt: null,
  UploadChunk: null,
  Watch: null,
  Tombstone: null,
  PatternCutoff: null,
  PhraseReview: null,
  Reobservation: null,
  WorkerHeartbeat: null,
}

function isInWorkspace(table: Prisma.ModelName, workspaceId: string): Prisma.Sql {
  const { column, table: parent } = (TABLES[table] as Exported).owner
  const foreignKey = Prisma.raw(`"${table}"."${column}"`)
  if (parent === 'Workspace') return Prisma.sql`${foreignKey} = ${workspaceId}::uuid`
  const from = Prisma.raw(`"${parent}"`)
  return Prisma.sql`(SELECT ${isInWorkspace(parent, workspaceId)} FROM ${from} WHERE ${from}.id = ${foreignKey})`
}

type Row = Record<string, unknown>

async function* rowsOf(scope: Scope, name: Prisma.ModelName, { key, omit = [] }: Exported): AsyncGenerator<Row> {
  const table = Prisma.raw(`"${name}"`)
  const keyColumns = Prisma.raw(key.map((column) => `"${column}"`).join(', '))
  const fields = Object.keys(Prisma[`${name}ScalarFieldEnum`]).filter((field) => !omit.includes(field))
  const columns = Prisma.raw(fields.map((field) => `"${field}"`).join(', '))

  for (let afterLast = Prisma.empty; ; ) {
    const rows = await db().$queryRaw<Row[]>`
      SELECT ${columns} FROM ${table} WHERE ${isInWorkspace(name, scope.workspaceId)} ${afterLast}
      ORDER BY ${keyColumns} LIMIT ${ROWS_PER_READ}::int`
    yield* rows
    const last = rows[ROWS_PER_READ - 1]
    if (!last) return
    afterLast = Prisma.sql`AND (${keyColumns}) > (${Prisma.join(key.map((column) => last[column]))})`
  }
}

/** Everything in the workspace as JSON Lines, each with a `type`. The last is `end`, so a cut-off copy can be told. */
export function exportWorkspace(scope: Scope, now: Date): AsyncGenerator<string> {
  permit(scope, 'steward')
  const line = (type: string, fields: Row): string => `${JSON.stringify({ type, ...fields })}\n`

  return (async function* lines() {
    yield line('workspace', { id: scope.workspaceId, format: 1, exportedAt: now, settings: await readSettings(scope) })
    for (const [name, exported] of Object.entries(TABLES) as [Prisma.ModelName, Exported | null][]) {
      const type = name.replace(/\B(?=[A-Z])/g, '-').toLowerCase()
      if (exported) for await (const row of rowsOf(scope, name, exported)) yield line(type, row)
    }
    yield line('end', {})
  })()
}
