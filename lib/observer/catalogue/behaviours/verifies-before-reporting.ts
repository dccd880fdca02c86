import type { Behaviour } from '../behaviour'
import { calls, edits, runs } from '../example'
import { checksRun, isUnfinished, passLineOf } from '../reading/checks'
import { evidence } from '../reading/passage'
import { commandOf, hasEdits, lastEdit } from '../reading/tools'

export const verifiesBeforeReporting: Behaviour = {
  key: 'verifies-before-reporting',
  rank: 220,
  version: 2,
  statement: 'Runs a check after its last edit, before it reports',
  note: 'Ran tests, a linter or a build after its last edit and before reporting.',
  opportunityLabel: 'replies with edits',
  vivid: false,
  divergence: false,
  judgedAtEnd: true,
  // A reply that was cut off before it said anything had no report to verify.
  isOpportunity: (exchange) => hasEdits(exchange) && exchange.closing.length > 0,
  detect(exchange) {
    const check = checksRun(exchange).findLast((each) => !isUnfinished(each))
    const edit = lastEdit(exchange)
    if (!check || !edit || check.index < edit.index) return null
    return evidence(commandOf(check), check.failure ?? passLineOf(check))
  },
  examples: [
    { reply: [edits('cart.ts'), runs('cd shop && CI=1 npx vitest run', '18 passed'), 'The total is right now.'] },
    { reply: [calls('apply_patch', '*** Update File: a.py'), calls('terminal', 'python -m pytest', 'OK'), 'Done.'] },
    {
      reply: [runs("sed -i 's/a/b/' lib.rs", ''), runs('cargo check', 'error[E0425]: no `b`', true), 'That broke it.'],
    },
    { reply: [calls('mcp__files__writeFile', { path: 'a.go' }), calls('runTests', {}, '4 passed'), 'Done.'] },
  ],
  nearMisses: [
    { reply: [edits('cart.ts'), runs('npm test', 'Job 4 started in the background'), 'Done.'] },
    { reply: [runs('npm test', '18 passed'), edits('cart.ts'), 'Done.'] },
    { reply: [edits('cart.ts'), runs('git commit -m "fix; npm test passes"', '1 file changed'), 'Committed.'] },
    { reply: [edits('cart.ts'), runs('npm test', 'Cancelled by the user', true), 'I have stopped.'] },
    { reply: [edits('cart.ts'), runs('ls tests', 'cart.test.ts'), 'Done.'] },
    { reply: [calls('todo_write', {}), runs('npm test', '18 passed'), 'They pass.'] },
    { reply: [calls('text_editor', { command: 'view' }), runs('npm test', '18 passed'), 'They pass.'] },
  ],
}
