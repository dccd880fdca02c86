import { PatternBook } from '@/lib/patterns/pattern-book'
import { CATALOGUE } from './catalogue'

export const PATTERNS: PatternBook = new PatternBook(CATALOGUE)
