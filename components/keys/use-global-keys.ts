import { useRouter } from 'next/navigation'
import { useEffect } from 'react'
import { openOverlay } from '@/components/shell/overlay-store'
import { conversationsPath } from '@/components/shell/paths'
import { followRow, moveAmongRows } from './rows'
import { focusSearch, focusSearchOnArrival } from './search-field'

/** Places that give keys a meaning of their own: fields, and whatever is open above the page. */
const KEY_OWNERS = [
  'input:not([type=checkbox], [type=radio], [type=range], [type=file])',
  'textarea, select, [contenteditable]',
  '[role=dialog], [role=alertdialog], [role=menu], [role=listbox]',
].join()

function nameOf({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string {
  // Some layouts type `/` and `?` with AltGr, which Windows reports as Ctrl and Alt together.
  if (ctrlKey && altKey) return key
  if (ctrlKey || metaKey) return `Mod+${key}`
  return altKey ? `Alt+${key}` : key
}

export function useGlobalKeys(agent: string | undefined): void {
  const router = useRouter()

  useEffect(() => {
    function search(): void {
      if (focusSearch() || agent === undefined) return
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
      if (event.defaultPrevented || (event.target instanceof Element && event.target.closest(KEY_OWNERS))) return
      const action = actions.get(nameOf(event))
      if (action && action() !== false) event.preventDefault()
    }

    window.addEventListener('keydown', onKeyDown)
    return () => window.removeEventListener('keydown', onKeyDown)
  }, [agent, router])
}
