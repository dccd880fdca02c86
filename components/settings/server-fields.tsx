import { type ComponentProps, type ReactNode, useId } from 'react'
import { Button } from '@/components/ui/button'
import { FieldProblem } from '@/components/ui/field-problem'
import { TextInput } from '@/components/ui/text-input'
import type { ConnectionView } from '@/lib/client/views/models'
import { keepsKey, type ModelDraft, type ModelProblems, type ServerKey } from './model-draft'
import { PRESETS, presetOf } from './model-presets'

interface RowProps extends ComponentProps<'input'> {
  label: string
  explanation: string
  problem: string | undefined
  action?: ReactNode
}

function Row({ label, explanation, problem, action, ...input }: RowProps): ReactNode {
  const id = useId()
  return (
    <div className="grid gap-x-10 gap-y-2 border-b py-3.5 last:border-b-0 lg:grid-cols-[minmax(0,1fr)_22rem]">
      <div>
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        <p id={`${id}-explanation`} className="mt-0.5 text-pretty text-muted">
          {explanation}
        </p>
      </div>
      <div>
        <div className="flex gap-2">
          <TextInput
            id={id}
            aria-invalid={problem !== undefined}
            aria-describedby={problem ? `${id}-problem ${id}-explanation` : `${id}-explanation`}
            className="flex-1 placeholder:text-faded"
            {...input}
          />
          {action}
        </div>
        {problem && <FieldProblem id={`${id}-problem`}>{problem}</FieldProblem>}
      </div>
    </div>
  )
}

interface Props {
  saved: ConnectionView
  draft: ModelDraft
  problems: ModelProblems
  onChange: (change: Partial<ModelDraft>) => void
}

function aboutKey({ saved, draft }: Pick<Props, 'saved' | 'draft'>): string {
  if (keepsKey(saved, draft)) return 'A key is saved, and is never shown or exported. Type another to replace it.'
  if (draft.removesKey) return 'The saved key goes when you save.'
  if (saved.server?.hasKey)
    return 'The saved key is never sent to another address, and goes when you save. Enter one for this address if it needs one.'
  return 'Local servers need none. It is sent to this address alone, and never shown or exported.'
}

export function ServerFields({ saved, draft, problems, onChange }: Props): ReactNode {
  const chosen = presetOf(draft)
  const hasKey = keepsKey(saved, draft)
  const field = (key: ServerKey): Pick<RowProps, 'value' | 'problem' | 'onChange'> => ({
    value: draft[key],
    problem: problems[key],
    onChange: (event) => onChange({ [key]: event.target.value }),
  })

  return (
    <>
      <fieldset className="flex flex-wrap gap-1.5 border-b py-3.5">
        <legend className="sr-only">Presets</legend>
        {PRESETS.map((preset) => {
          const { label, provider, url, contextTokens } = preset
          const pressed = preset === chosen && draft.url !== ''
          // A key that was typed for one company must not follow the form to another.
          const choose = (): void => onChange({ provider, url, contextTokens: String(contextTokens), key: '' })
          return (
            <Button
              key={label}
              aria-pressed={pressed}
              variant={pressed ? 'primary' : 'plain'}
              onClick={pressed ? undefined : choose}
            >
              {label}
            </Button>
          )
        })}
      </fieldset>
      <Row
        {...field('url')}
        label="Address"
        inputMode="url"
        explanation={`The base address of ${draft.provider === 'anthropic' ? 'Anthropic’s API' : 'an OpenAI-compatible server'}, ending in /v1.`}
      />
      <Row
        {...field('key')}
        label="Key"
        type="password"
        autoComplete="new-password"
        placeholder={hasKey ? 'Saved' : ''}
        explanation={aboutKey({ saved, draft })}
        action={hasKey && <Button onClick={() => onChange({ removesKey: true })}>Remove key</Button>}
      />
      <Row {...field('model')} label="Model" explanation={chosen.naming} />
      <Row
        {...field('observerModel')}
        label="Observer’s model"
        placeholder="The same"
        explanation="Another model on the same server, for observing and for the nightly review. Choose a capable one: a small model can note habits that are not there."
      />
    </>
  )
}
