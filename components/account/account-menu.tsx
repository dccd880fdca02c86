import { Check, ChevronsUpDown } from 'lucide-react'
import Link from 'next/link'
import { DropdownMenu } from 'radix-ui'
import type { ReactNode } from 'react'
import { facts } from '@/components/format/words'
import { Problem } from '@/components/ui/problem'
import { ACCOUNT_PATH, MEMBERS_PATH, TOKENS_PATH } from './paths'
import { useMe, useSignOut, useSwitchWorkspace } from './queries'

const ITEM = 'flex cursor-pointer items-center gap-2 rounded-md px-2 py-2 outline-none data-highlighted:bg-selected'

const ACCOUNT_PAGE = { href: ACCOUNT_PATH, label: 'Account and workspaces' }
const MEMBER_PAGES = [
  { href: MEMBERS_PATH, label: 'Members' },
  { href: TOKENS_PATH, label: 'API tokens' },
  ACCOUNT_PAGE,
]

const Separator = (): ReactNode => <DropdownMenu.Separator className="-mx-1 my-1 border-t" />

/** Shows nothing on a server without accounts. */
export function AccountMenu({ className }: { className: string }): ReactNode {
  const me = useMe().data
  const switching = useSwitchWorkspace()
  const signOut = useSignOut()
  if (!me?.accounts) return null

  return (
    <div className={className}>
      {switching.error && <Problem title="Could not switch">{switching.error.message}</Problem>}
      {signOut.error && <Problem title="Still signed in">{signOut.error.message}</Problem>}
      <DropdownMenu.Root modal={false}>
        <DropdownMenu.Trigger className="flex w-full items-center gap-1 rounded-lg border px-2.5 py-1.5 text-left text-ink transition-colors hover:border-line-strong hover:bg-raised">
          <span className="min-w-0 flex-1">
            <span className="sr-only">Account menu: </span>
            <span className="block truncate font-medium">{me.workspace?.name ?? 'No workspace'}</span>{' '}
            <span className="block truncate text-caption text-muted">{facts(me.name, me.role)}</span>
          </span>
          <ChevronsUpDown aria-hidden className="size-3.5 shrink-0 text-muted" />
        </DropdownMenu.Trigger>

        <DropdownMenu.Content
          align="start"
          sideOffset={4}
          collisionPadding={12}
          className="z-30 max-h-(--radix-dropdown-menu-content-available-height) w-64 overflow-y-auto rounded-lg border border-line-strong bg-raised p-1 text-ink shadow-float outline-none"
        >
          {me.workspace && (
            <>
              <DropdownMenu.RadioGroup aria-label="Workspace" value={me.workspace.id} onValueChange={switching.mutate}>
                {me.workspaces.map(({ id, name }) => (
                  <DropdownMenu.RadioItem key={id} value={id} className={ITEM}>
                    <span className="truncate">{name}</span>
                    <DropdownMenu.ItemIndicator className="ml-auto">
                      <Check aria-hidden className="size-3.5" />
                    </DropdownMenu.ItemIndicator>
                  </DropdownMenu.RadioItem>
                ))}
              </DropdownMenu.RadioGroup>
              <Separator />
            </>
          )}
          {(me.workspace ? MEMBER_PAGES : [ACCOUNT_PAGE]).map(({ href, label }) => (
            <DropdownMenu.Item key={href} asChild className={ITEM}>
              <Link href={href}>{label}</Link>
            </DropdownMenu.Item>
          ))}
          <Separator />
          <DropdownMenu.Item className={ITEM} onSelect={() => signOut.mutate()}>
            Sign out
          </DropdownMenu.Item>
        </DropdownMenu.Content>
      </DropdownMenu.Root>
    </div>
  )
}
