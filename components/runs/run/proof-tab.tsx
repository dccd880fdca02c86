import { Download } from 'lucide-react'
import { type ReactNode, useEffect } from 'react'
import { Allowed } from '@/components/access/allowed'
import { Snippet } from '@/components/connect/snippet'
import { apiUrl } from '@/components/data/http'
import { buttonClasses } from '@/components/ui/button'
import { Disclosure } from '@/components/ui/disclosure'
import { Loaded } from '@/components/ui/loaded'
import { Section } from '@/components/ui/section'
import type { RunView } from '@/lib/client/views/recorder'
import { type RunRef, runRoute, useVerification } from '../queries'
import { Chain } from './chain'
import { VerificationResult } from './verification-result'

function DownloadLink({ href, primary, children }: { href: string; primary?: true; children: string }): ReactNode {
  return (
    <a download href={href} className={buttonClasses({ variant: primary && 'primary' })}>
      <Download aria-hidden />
      {children}
    </a>
  )
}

function Step({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <li className="pl-1 marker:font-semibold marker:text-muted">
      <h3 className="font-medium">{title}</h3>
      {children}
    </li>
  )
}

/** Names the downloads, unless a browser would rename them or a shell would read more into the name. */
function verifyCommand(run: string): string {
  const name = /^\w[\w.-]*$/.test(run) ? run : 'RUN'
  return `ethogram verify ${name}.pack.jsonl --checkpoint ${name}.checkpoint.json`
}

export function ProofTab({ of, run }: { of: RunRef; run: RunView }): ReactNode {
  const query = useVerification(of)
  const { data, refetch } = query
  const checkedLength = data?.whole ? data.length : null
  // Only here is the chain checked again as it grows.
  useEffect(() => {
    if (checkedLength !== null && checkedLength < run.length) refetch({ cancelRefetch: false })
  }, [checkedLength, run.length, refetch])

  return (
    <div className="max-w-3xl">
      <Loaded query={query} what="the check of the chain">
        {(verification) => <VerificationResult verification={verification} />}
      </Loaded>
      <Section title="Check it yourself" gloss="offline, without trusting this server">
        <ol className="mt-4 list-decimal space-y-6 pl-5">
          <Step title="Keep a checkpoint somewhere else">
            <p className="mt-0.5 mb-2.5 text-muted">
              It is the chain’s length and last hash. Without one saved elsewhere, a rewrite of the whole chain cannot
              be detected.
            </p>
            <DownloadLink href={apiUrl(runRoute(of, '/checkpoint'))}>Download checkpoint</DownloadLink>
          </Step>
          <Step title="Take the evidence pack">
            <p className="mt-0.5 mb-2.5 text-muted">
              It holds every event with its payload, and the snapshot. Raw frames stay out unless a steward asks for
              them.
            </p>
            <div className="flex flex-wrap gap-2">
              <DownloadLink primary href={apiUrl(runRoute(of, '/pack'))}>
                Download pack
              </DownloadLink>
              <Allowed to="steward">
                <DownloadLink href={apiUrl(runRoute(of, '/pack'), { frames: true })}>With raw frames</DownloadLink>
              </Allowed>
            </div>
          </Step>
          <Step title="Verify the one against the other">
            <Snippet title="In the folder that holds both" code={verifyCommand(of.run)} />
          </Step>
        </ol>
      </Section>
      <Disclosure size="heading" className="mt-8 border-t pt-2" summary="The chain, event by event">
        <Chain of={of} />
      </Disclosure>
    </div>
  )
}
