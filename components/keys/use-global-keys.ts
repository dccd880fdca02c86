import { useRouter } from 'next/navigation'
import { useEffect } from 'react'
import { useMay } from '@/components/access/allowed'
import { openOverlay } from '@/components/shell/overlay-store'
import { conversationsPath } from '@/components/shell/paths'
import { followRow, moveAmongRows } from './rows'
import { focusSearch, focusSearchOnArrival } from './search-field'

const FIELDS =
  'input:not([type=checkbox], [type=radio], [type=range], [type=file]), textarea, select, [contenteditable]'
const OVERLAYS = '[role=dialog], [role=alertdialog], [role=menu], [role=listbox]'

/** Whatever is open above the page has all keys to itself. A field has those that type. */
export function isTaken({ target, defaultPrevented }: KeyboardEvent, name: string): boolean {
  if (defaultPrevented) return true
  const owners = name.startsWith('Mod+') ? OVERLAYS : `${OVERLAYS}, ${FIELDS}`
  return target instanceof Element && target.closest(owners) !== null
}

function nameOf({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string {
  // Some layouts type `/` and `?` with AltGr, which Windows reports as Ctrl and Alt together.
  if (ctrlKey && altKey) return key
  if (ctrlKey || metaKey) return `Mod+${key}`
  return altKey ? `Alt+${key}` : key
}

export function useGlobalKeys(agent: string | undefined): void {
  const router = useRouter()
  const maySearch = useMay()('read')

  useEffect(() => {
    function search(): void {
      if (focusSearch() || agent === undefined || !maySearch) return
      router.push(conversationsPath(agent))
      focusSearchOnArrival()
    }

    // An action answers false to leave the key to the browser.
    const actions = new Map<string, () => unknown>([
      ['j', () => moveAmongRows(1)],
      ['k', () => moveAmongRows(-1)],
      ['Enter', followRow],
      ['/', search],
      ['?', () => openOverlay('keys')],
      ['Mod+k', () => openOverlay('palette')],
    ])

    function onKeyDown(event: KeyboardEvent): void {
      const name = nameOf(event)
      const action = isTaken(event, name) ? undefined : actions.get(name)
      if (action && action() !== false) event.preventDefault()
    }

    window.addEventListener('keydown', onKeyDown)
    return () => window.removeEventListener('keydown', onKeyDown)
  }, [agent, maySearch, router])
}
