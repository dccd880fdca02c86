import { permit, type Scope } from '@/lib/common/scope'
import { loadAmendments } from '@/lib/patterns/amendment-store'
import { loadMutes } from '@/lib/patterns/mute-store'
import { PatternBook } from '@/lib/patterns/pattern-book'
import { CATALOGUE } from './catalogue'
import { loadModelPatterns } from './model/pattern-store'
import { modelPattern } from './model/patterns'
import { loadPhrases } from './stored-patterns/phrase-store'
import { phrasePatterns } from './stored-patterns/phrases'
import { stewardPattern } from './stored-patterns/steward'
import { loadStewardPatterns } from './stored-patterns/steward-store'

/** Every pattern that the workspace's readings can name: the catalogue, the steward's own, the model's, and then stock phrases. */
export async function loadPatterns(scope: Scope): Promise<PatternBook> {
  permit(scope, 'read')
  const own = (await loadStewardPatterns(scope)).map(stewardPattern)
  const forModel = (await loadModelPatterns(scope)).map(modelPattern)
  const discovered = phrasePatterns(await loadPhrases(scope))
  return new PatternBook(
    [...CATALOGUE, ...own, ...forModel, ...discovered],
    await loadMutes(scope),
    await loadAmendments(scope),
  )
}
