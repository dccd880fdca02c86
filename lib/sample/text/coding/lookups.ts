export interface Lookup {
  ask: string
  command: string
  output: string
  answer: string
}

/** `{n}` is any two-digit number, the same throughout one lookup. */
export const LOOKUPS: readonly Lookup[] = [
  {
    ask: '{Where do we|Remind me where we} create {many}?',
    command: 'grep -rn "create{One}(" src',
    output:
      'src/{many}/create.ts:{n}:export async function create{One}(input) {\nsrc/{many}/routes.ts:9:  create{One}(body)',
    answer: '`create{One}` is defined in `src/{many}/create.ts` at line {n}. Its only caller is the POST route.',
  },
  {
    ask: 'What was the {last|most recent} change to the {many} folder?',
    command: 'git log -1 --format="%ar: %s" -- src/{many}',
    output: '{n} days ago: Add a notes field to {many}',
    answer: 'The latest commit there, from {n} days ago, added a notes field to {many}.',
  },
  {
    ask: 'How many {many} are {stuck in|still} pending on staging?',
    command: `psql staging -tc "select count(*) from {many} where status = 'pending'"`,
    output: '{n}',
    answer: 'Staging has {n} {many} with the status `pending`.',
  },
  {
    ask: 'Is anything still {using|importing} the legacy {one} helper?',
    command: 'grep -rln "legacy-{one}" src',
    output: 'src/admin/export.ts',
    answer: 'One file still imports it: `src/admin/export.ts`. The rest of the code has moved off it.',
  },
  {
    ask: 'What statuses can a {one} {have|be in}?',
    command: 'grep -n "type {One}Status" src/{many}/types.ts',
    output: "{n}:export type {One}Status = 'draft' | 'pending' | 'confirmed' | 'cancelled'",
    answer: 'There are four: draft, pending, confirmed and cancelled. The type is in `src/{many}/types.ts`.',
  },
  {
    ask: 'Any TODOs left in the {one} code{| before I open the pull request}?',
    command: 'grep -rn TODO src/{many}',
    output: 'src/{many}/routes.ts:{n}:// TODO: drop the v1 alias',
    answer: 'Just one, at line {n} of `routes.ts`. It is a reminder to drop the v1 alias.',
  },
  {
    ask: 'How big is the {many} table in {production|the replica} these days?',
    command: `psql replica -tc "select pg_size_pretty(pg_total_relation_size('{many}'))"`,
    output: '{n} MB',
    answer: 'The {many} table takes up {n} MB, including its indexes.',
  },
  {
    ask: 'Which branch has the {one} {redesign|rework} on it?',
    command: 'git branch -a --list "*{one}*"',
    output: '  remotes/origin/{one}-redesign',
    answer:
      'It is on `{one}-redesign`, which exists on the remote only. `git switch {one}-redesign` will check it out.',
  },
  {
    ask: 'Who is allowed to {cancel|void} a {one}?',
    command: 'grep -n -A1 canCancel src/{many}/policy.ts',
    output: "{n}:export const canCancel = (user, {one}) =>\n  user.role === 'manager' || user.id === {one}.customerId",
    answer:
      'Managers can cancel any {one}, and customers can cancel their own. The rule is `canCancel` in `policy.ts`.',
  },
  {
    ask: 'Is the new {one} flow {switched on|live} in production yet?',
    command: 'grep -A1 new_{one}_flow config/flags.production.yml',
    output: 'new_{one}_flow:\n  rollout_percent: {n}',
    answer: 'Partly. The flag `new_{one}_flow` is rolled out to {n}% of customers.',
  },
]
