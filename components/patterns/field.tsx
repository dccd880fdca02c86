import { type ReactNode, useId } from 'react'

export const FIELD =
  'mt-1 block w-full rounded-lg border border-line-strong bg-raised px-2.5 py-1.75 -outline-offset-1 placeholder:text-faded'

interface Props {
  label: string
  hint: string
  children: (id: string) => ReactNode
}

export function Field({ label, hint, children }: Props): ReactNode {
  const id = useId()
  return (
    <div>
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      {children(id)}
      <p className="mt-1 text-caption text-muted">{hint}</p>
    </div>
  )
}

interface NameProps {
  placeholder: string
  value: string
  onChange: (value: string) => void
}

export function PatternName({ placeholder, value, onChange }: NameProps): ReactNode {
  return (
    <Field label="Name" hint="Describe the habit in one line. Once it is established, the agent is told these words.">
      {(id) => (
        <input
          id={id}
          // biome-ignore lint/a11y/noAutofocus: the form takes the place of the button that had focus.
          autoFocus
          required
          maxLength={80}
          autoComplete="off"
          placeholder={placeholder}
          value={value}
          onChange={(event) => onChange(event.target.value)}
          className={FIELD}
        />
      )}
    </Field>
  )
}
