import { queryOnce } from './throwaway-database'

export async function tableNames(url: string): Promise<string[]> {
  const tables = await queryOnce<{ name: string }>(
    url,
    `SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'`,
  )
  return tables.map(({ name }) => name).sort()
}

/** For each table, the number of its rows and a digest of them. It shares no code with the backup that it checks. */
export async function storeDigest(url: string): Promise<Record<string, { rows: number; digest: string | null }>> {
  const each = (await tableNames(url)).map(
    (name) => `
      SELECT '${name}' AS name, count(*)::int AS rows, md5(string_agg(hash, '' ORDER BY hash COLLATE "C")) AS digest
      FROM (SELECT md5((to_jsonb(stored) - 'search')::text) AS hash FROM "${name}" stored) AS hashes`,
  )
  const tables = await queryOnce<{ name: string; rows: number; digest: string | null }>(url, each.join(' UNION ALL '))
  return Object.fromEntries(tables.map(({ name, ...table }) => [name, table]))
}
