import { queryOnce } from './throwaway-database'

/** Makes every insert into a table that meets `condition` run `statement` first. Resolves to the cure. */
export async function plantFault(
  url: string,
  table: string,
  condition: string,
  statement: string,
): Promise<() => Promise<void>> {
  await queryOnce(
    url,
    `CREATE FUNCTION planted() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN ${statement}; RETURN NEW; END $$;
     CREATE TRIGGER planted BEFORE INSERT ON "${table}" FOR EACH ROW WHEN (${condition}) EXECUTE FUNCTION planted()`,
  )
  return async () => void (await queryOnce(url, 'DROP FUNCTION IF EXISTS planted CASCADE'))
}
