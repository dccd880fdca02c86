import { permit, type Scope } from '@/lib/common/scope'
import { PatternBook } from '@/lib/patterns/pattern-book'
import { CATALOGUE } from './catalogue'

/** Every pattern that the workspace's readings can name. */
export async function loadPatterns(scope: Scope): Promise<PatternBook> {
  permit(scope, 'read')
  return new PatternBook(CATALOGUE)
}
