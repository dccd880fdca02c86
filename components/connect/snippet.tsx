import { Check, Copy } from 'lucide-react'
import { type ReactNode, useRef, useState } from 'react'
import { Button } from '@/components/ui/button'

export function Snippet({ title, code }: { title: string; code: string }): ReactNode {
  const block = useRef<HTMLPreElement>(null)
  const [copied, setCopied] = useState<string | null>(null)

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code)
      setCopied(code)
    } catch {
      // The browser refused the clipboard, so the next best thing is to have the text selected.
      if (block.current) getSelection()?.selectAllChildren(block.current)
    }
  }

  return (
    <figure className="mt-4 rounded-lg border bg-sunken">
      <figcaption className="flex items-center justify-between gap-3 border-b py-1 pr-1 pl-3 text-caption text-muted">
        {title}
        <Button variant="quiet" className="shrink-0" onClick={copy} onBlur={() => setCopied(null)}>
          {copied === code ? <Check aria-hidden /> : <Copy aria-hidden />}
          <span role="status">{copied === code ? 'Copied' : 'Copy'}</span>
        </Button>
      </figcaption>
      <pre ref={block} className="p-3 font-mono text-xs/5 wrap-anywhere whitespace-pre-wrap">
        {code}
      </pre>
    </figure>
  )
}
