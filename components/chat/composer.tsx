import { ArrowUp, Square } from 'lucide-react'
import { type FormEvent, type KeyboardEvent, type ReactNode, useRef, useState } from 'react'
import { Button } from '@/components/ui/button'

interface Props {
  agent: string
  busy: boolean
  /** Resolves to whether the message was taken. One that was not stays in the box. */
  onSend: (message: string) => Promise<boolean>
  onStop: () => void
  children: ReactNode
}

export function Composer({ agent, busy, onSend, onStop, children }: Props): ReactNode {
  const [text, setText] = useState('')
  const box = useRef<HTMLTextAreaElement>(null)

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault()
    box.current?.focus()
    if (busy || !text.trim() || !(await onSend(text))) return
    // The person may have typed on while it was being stored.
    setText((typed) => (typed.startsWith(text) ? typed.slice(text.length) : typed))
  }

  function stop(): void {
    box.current?.focus()
    onStop()
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return
    if (event.key === 'Enter' && !event.shiftKey) void submit(event)
    if (event.key === 'Escape' && busy) onStop()
  }

  return (
    <form
      onSubmit={submit}
      className="rounded-xl border border-line-strong bg-raised outline-established has-[textarea:focus-visible]:outline-2 has-[textarea:focus-visible]:-outline-offset-1"
    >
      <textarea
        ref={box}
        aria-label="Message"
        placeholder={`Write to ${agent}`}
        rows={2}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={onKeyDown}
        className="field-sizing-content block max-h-[35dvh] min-h-12 w-full resize-none px-3.5 pt-3 text-[0.9375rem]/6 outline-none placeholder:text-faded"
      />
      <div className="flex items-end gap-3 p-2 pl-3.5">
        <div className="min-w-0 flex-1">{children}</div>
        {busy ? (
          <Button key="stop" className="shrink-0" onClick={stop}>
            <Square aria-hidden /> Stop
          </Button>
        ) : (
          <Button key="send" type="submit" variant="primary" className="shrink-0">
            <ArrowUp aria-hidden /> Send
          </Button>
        )}
      </div>
    </form>
  )
}
