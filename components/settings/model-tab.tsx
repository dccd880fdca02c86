import type { ReactNode } from 'react'
import { useModel, useSpend } from '@/components/data/models'
import { Loaded } from '@/components/ui/loaded'
import { Section } from '@/components/ui/section'
import { ModelForm } from './model-form'
import { ModelSpend } from './model-spend'

export function ModelTab(): ReactNode {
  return (
    <>
      <Loaded query={useModel()} what="the model’s settings">
        {(saved) => <ModelForm saved={saved} />}
      </Loaded>
      <Section title="Spend" gloss="in tokens, the pieces of words by which models are metered">
        <Loaded query={useSpend()} what="the spend">
          {(spend) => <ModelSpend spend={spend} />}
        </Loaded>
      </Section>
    </>
  )
}
