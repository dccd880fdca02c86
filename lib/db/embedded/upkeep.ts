import type { PGlite } from '@electric-sql/pglite'

// PGlite has no background processes. These rules stand in for the checkpointer and autovacuum.

/** Bounds both the log's size on disk and the replay after a crash. */
const CHECKPOINT_BYTES = 32 * 1024 * 1024

const CHECKPOINT_DUE = `
  SELECT 'CHECKPOINT' AS statement
  FROM pg_control_checkpoint()
  WHERE pg_wal_lsn_diff(pg_current_wal_insert_lsn(), redo_lsn) > ${CHECKPOINT_BYTES}`

/** Long values live in TOAST tables, which count their dead rows apart, and can be vacuumed but not analysed. */
const TABLES_DUE = `
  SELECT format('%s %s', task, oid::regclass) AS statement
  FROM pg_class,
    LATERAL (VALUES
      ('VACUUM', pg_stat_get_dead_tuples(oid) > 500 + 0.2 * reltuples OR age(relfrozenxid) > 200000000),
      ('ANALYZE', pg_stat_get_mod_since_analyze(oid) > 200 + 0.5 * reltuples
        AND relkind = 'r' AND oid <> 'pg_statistic'::regclass)
    ) AS tasks (task, due)
  WHERE relkind IN ('r', 't') AND due`

/** The maintenance statements that are due. Each should get a turn of its own, so that clients are served between. */
export async function dueUpkeep(postgres: PGlite): Promise<string[]> {
  // Postgres otherwise publishes its counts of changed rows only now and then.
  await postgres.exec('SELECT pg_stat_force_next_flush()')
  const { rows } = await postgres.query<{ statement: string }>(`${TABLES_DUE} UNION ALL ${CHECKPOINT_DUE}`)
  return rows.map((row) => row.statement)
}
