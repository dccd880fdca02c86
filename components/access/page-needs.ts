import type { Permission } from '@/lib/common/scope'

const PAGES: [RegExp, Permission | null][] = [
  [/^\/account$/, null],
  [/^\/(members|tokens)$/, 'read-figures'],
  [/^\/(agents\/[^/]+(\/research)?|entries\/[^/]+)?$/, 'read-figures'],
  [/^\/(agents\/[^/]+\/chat|chat|import|connect)$/, 'steward'],
]

/** What a page's own requests need, or null if anyone may open it. One that is not listed shows conversation text. */
export function pageNeeds(href: string): Permission | null {
  const [path = ''] = href.split(/[?#]/)
  const [, needs = 'read'] = PAGES.find(([pattern]) => pattern.test(path)) ?? []
  return needs
}
