import { type ComponentProps, createContext, type FormEvent, type ReactNode, use, useId } from 'react'
import type { Mutation } from '@/components/data/use-change'
import { FieldProblem } from '@/components/ui/field-problem'
import { Problem } from '@/components/ui/problem'
import { TextInput } from '@/components/ui/text-input'

export type Values = Record<string, string>

const Problems = createContext<Values>({})

/** The server refuses fields as "email: Give an email address; name: Give a name". */
function problemsIn(error: Error | null): Values {
  const found = error?.message.matchAll(/(?:^|; )([a-z]\w*): (.+?)(?=; \w+: |$)/g) ?? []
  return Object.fromEntries([...found].map(([, field, problem]) => [field, problem]))
}

interface FormProps {
  label: string
  /** Is given each field's value by its name. */
  mutation: Mutation<Values>
  /** The title of a refusal: "Could not sign in". */
  failure: string
  action: ReactNode
  onDone?: () => void
  children?: ReactNode
}

export function Form({ label, mutation, failure, action, onDone, children }: FormProps): ReactNode {
  const problems = problemsIn(mutation.error)

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault()
    if (mutation.isPending) return
    const form = event.currentTarget
    mutation.mutate(Object.fromEntries(new FormData(form)) as Values, {
      onSuccess() {
        form.reset()
        onDone?.()
      },
    })
  }

  return (
    <form method="post" aria-label={label} aria-busy={mutation.isPending} onSubmit={submit} className="mt-4 space-y-4">
      <Problems value={problems}>{children}</Problems>
      {mutation.error && Object.keys(problems).length === 0 && (
        <Problem title={failure}>{mutation.error.message}</Problem>
      )}
      {action}
    </form>
  )
}

interface FieldProps extends ComponentProps<'input'> {
  name: string
  label: string
  hint?: string
}

export function Field({ label, hint, ...input }: FieldProps): ReactNode {
  const id = useId()
  const problem = use(Problems)[input.name]
  return (
    <div>
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      <TextInput
        id={id}
        required
        aria-invalid={problem !== undefined}
        aria-describedby={problem || hint ? `${id}-note` : undefined}
        className="mt-1 block w-full placeholder:text-faded"
        {...input}
      />
      {problem && <FieldProblem id={`${id}-note`}>{problem}</FieldProblem>}
      {!problem && hint && (
        <p id={`${id}-note`} className="mt-1 text-caption text-muted">
          {hint}
        </p>
      )}
    </div>
  )
}
