import { type ReactNode, useEffect } from 'react'
import { useAnswer } from '@/components/data/use-answer'
import { Button } from '@/components/ui/button'
import { Loaded } from '@/components/ui/loaded'
import type { AuthView } from '@/lib/client/views/accounts'
import { SETUP_PATH } from '../paths'

function detourFor({ accounts, needsOwner }: AuthView, isSetup: boolean): string | null {
  if (!accounts) return '/'
  if (needsOwner === isSetup) return null
  return needsOwner ? SETUP_PATH : '/'
}

/** Shows a way in only if this server has it: setup until there is an owner, and the others from then on. */
export function Door({ isSetup = false, children }: { isSetup?: boolean; children: ReactNode }): ReactNode {
  const auth = useAnswer<AuthView>('/auth')
  const detour = auth.data && detourFor(auth.data, isSetup)
  useEffect(() => {
    if (detour) location.replace(detour)
  }, [detour])

  return (
    <Loaded query={auth} what="this page">
      {() => !detour && children}
    </Loaded>
  )
}

export function DoorHeading({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <>
      <h1 className="font-serif text-[1.75rem]/8 tracking-[-0.01em] wrap-anywhere">{title}</h1>
      {children && <p className="mt-1.5 wrap-anywhere text-muted">{children}</p>}
    </>
  )
}

export function DoorButton({ isPending, children }: { isPending: boolean; children: string }): ReactNode {
  return (
    <Button type="submit" variant="primary" className="mt-1 w-full">
      {isPending ? 'One moment…' : children}
    </Button>
  )
}
