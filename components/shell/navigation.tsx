import Link from 'next/link'
import { usePathname } from 'next/navigation'
import type { ReactNode } from 'react'
import { useMay } from '@/components/access/allowed'
import { pageNeeds } from '@/components/access/page-needs'
import { classes } from '@/components/ui/classes'
import type { PageLink } from './pages'
import { decodeSegment } from './paths'

interface Props {
  label: string
  pages: PageLink[]
  className?: string
}

function isCurrent({ href, details = [] }: PageLink, pathname: string): boolean {
  // Browsers and `encodeURIComponent` disagree on which characters of an agent's name need escaping.
  const here = decodeSegment(pathname)
  return here === decodeSegment(href) || details.some((start) => here.startsWith(decodeSegment(start)))
}

export function Navigation({ label, pages, className }: Props): ReactNode {
  const pathname = usePathname()
  const may = useMay()
  const allowed = pages.filter(({ href }) => may(pageNeeds(href)))
  if (allowed.length === 0) return null
  return (
    <nav aria-label={label} className={classes('grid grid-cols-2 gap-0.5 md:grid-cols-1', className)}>
      {allowed.map((page) => (
        <Link
          key={page.href}
          href={page.href}
          aria-current={isCurrent(page, pathname) ? 'page' : undefined}
          className="rounded-lg px-2.5 py-1.75 text-sm whitespace-nowrap text-ink-soft transition-colors hover:bg-selected/50 hover:text-ink aria-[current]:bg-selected aria-[current]:font-semibold aria-[current]:text-ink"
        >
          {page.label}
        </Link>
      ))}
    </nav>
  )
}
