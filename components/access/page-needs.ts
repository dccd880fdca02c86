import type { Permission } from '@/lib/common/scope'

const PAGES: [RegExp, Permission][] = [
  [/^\/(agents\/[^/]+(\/research)?|entries\/[^/]+)?$/, 'read-figures'],
  [/^\/(agents\/[^/]+\/chat|chat|import|connect)$/, 'steward'],
]

/** What a page's own requests need. One that is not listed shows conversation text. */
export function pageNeeds(href: string): Permission {
  const [path = ''] = href.split(/[?#]/)
  return PAGES.find(([pattern]) => pattern.test(path))?.[1] ?? 'read'
}
