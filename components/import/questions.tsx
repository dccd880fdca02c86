import { type FormEvent, type ReactNode, useState } from 'react'
import { useAnswerImport } from '@/components/data/imports'
import { Button } from '@/components/ui/button'
import { Problem } from '@/components/ui/problem'
import type { ImportQuestion } from '@/lib/client/api'

/** No choice is made in advance: a guess that is merely accepted would be a silent misreading. */
export function Questions({ importId, questions }: { importId: string; questions: ImportQuestion[] }): ReactNode {
  const answer = useAnswerImport(importId)
  const [answers, setAnswers] = useState<Record<string, string>>({})
  const isComplete = questions.every(({ id }) => answers[id] !== undefined)

  function submit(event: FormEvent): void {
    event.preventDefault()
    answer.mutate(answers)
  }

  return (
    <form onSubmit={submit}>
      <p role="status" className="mt-2 text-ink-soft">
        This can be read in more than one way, so nothing has been imported yet.
      </p>
      {questions.map(({ id, file, text, choices }) => (
        <fieldset key={id} className="mt-4 min-w-0">
          <legend className="font-medium">{text}</legend>
          <p className="text-caption text-muted wrap-anywhere">In {file}</p>
          <div className="mt-2 flex flex-wrap gap-2">
            {choices.map(({ value, label }) => (
              <label
                key={value}
                className="flex min-h-9 cursor-pointer items-center gap-2 rounded-lg border border-line-strong px-3 py-1 wrap-anywhere hover:bg-sunken has-checked:border-ink"
              >
                <input
                  type="radio"
                  name={id}
                  checked={answers[id] === value}
                  onChange={() => setAnswers({ ...answers, [id]: value })}
                  className="shrink-0 accent-ink"
                />
                {label}
              </label>
            ))}
          </div>
        </fieldset>
      ))}
      {answer.isError && <Problem title="Could not go on">{answer.error.message}</Problem>}
      <Button type="submit" variant="primary" className="mt-5" disabled={!isComplete || answer.isPending}>
        Import
      </Button>
    </form>
  )
}
