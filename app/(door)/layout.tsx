import type { ReactNode } from 'react'

export default function DoorLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="mx-auto max-w-md px-4 pt-10 pb-16 sm:pt-[12vh]">
      <header className="px-1 pb-5 text-center">
        <p className="font-serif text-2xl font-semibold tracking-[-0.01em]">Ethogram</p>
        <p className="text-muted">A record of what your assistant keeps doing</p>
      </header>
      <main className="rounded-xl border bg-raised p-5 sm:p-7">{children}</main>
    </div>
  )
}
