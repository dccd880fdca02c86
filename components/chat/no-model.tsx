import type { ReactNode } from 'react'
import { Allowed, useMay } from '@/components/access/allowed'
import { MODEL_PATH } from '@/components/settings/paths'
import { ButtonLink } from '@/components/ui/button'
import { Problem } from '@/components/ui/problem'

export function NoModel({ problem }: { problem: string | null }): ReactNode {
  return (
    <div className="rounded-xl border bg-raised p-5">
      <h2 className="font-serif text-statement">Chat needs a language model</h2>
      <p className="mt-1 text-muted">
        Ethogram has none of its own. Connect one on this machine, through Ollama, LM Studio or llama.cpp, or use a key
        for OpenAI, OpenRouter or Anthropic. Observing and the self-model work without one.
        {!useMay()('instance') && ' Ask the instance’s owner, who alone can connect one.'}
      </p>
      {problem && <Problem title="The variables that name the model cannot be used">{problem}</Problem>}
      <Allowed to="instance">
        <ButtonLink href={MODEL_PATH} variant="primary" className="mt-4">
          Connect a model
        </ButtonLink>
        <p className="mt-3 text-caption text-muted">
          Or start Ethogram with ETHOGRAM_MODEL_URL and ETHOGRAM_MODEL set.
        </p>
      </Allowed>
    </div>
  )
}
