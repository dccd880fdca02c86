import { may, permit, type Scope, workerScope } from '@/lib/common/scope'
import { actionPatterns } from '@/lib/patterns/action-patterns'
import { loadActionPatterns } from '@/lib/patterns/action-store'
import { loadAmendments } from '@/lib/patterns/amendment-store'
import { loadMutes } from '@/lib/patterns/mute-store'
import type { Pattern } from '@/lib/patterns/pattern'
import { PatternBook } from '@/lib/patterns/pattern-book'
import { withoutWords } from '@/lib/patterns/withheld'
import { CATALOGUE } from './catalogue'
import { loadModelPatterns } from './model/pattern-store'
import { modelPattern } from './model/patterns'
import { loadPhrases } from './stored-patterns/phrase-store'
import { phrasePatterns } from './stored-patterns/phrases'
import { stewardPattern } from './stored-patterns/steward'
import { loadStewardPatterns } from './stored-patterns/steward-store'

async function loadStored(scope: Scope): Promise<Pattern[]> {
  const ofActions = actionPatterns(await loadActionPatterns(scope))
  const own = (await loadStewardPatterns(scope)).map(stewardPattern)
  const forModel = (await loadModelPatterns(scope)).map(modelPattern)
  return [...ofActions, ...own, ...forModel, ...phrasePatterns(await loadPhrases(scope))]
}

/**
 * Every pattern that the workspace's readings can name: the catalogue, those of actions, the steward's own, the model's, and then stock phrases.
 * Every view takes its statements from here, so this is where they are kept from those who may read only figures.
 */
export async function loadPatterns(scope: Scope): Promise<PatternBook> {
  permit(scope, 'read-figures')
  const stored = may(scope.actor, 'read')
    ? await loadStored(scope)
    : (await loadStored(workerScope(scope.workspaceId))).map(withoutWords)
  return new PatternBook([...CATALOGUE, ...stored], await loadMutes(scope), await loadAmendments(scope))
}
