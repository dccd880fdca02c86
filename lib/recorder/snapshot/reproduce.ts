import { z } from 'zod'
import { canonical } from '../hashing'
import { projectSnapshot, type RunEvidence, SNAPSHOT_SCHEMA } from './project'

/** What a snapshot says of its own inputs. No pack holds the first three, so they are taken as given. */
const inputsSchema = z.object({
  agent: z.string(),
  supersedes: z.string().nullable(),
  observationStatus: z.object({ otelMirror: z.string() }),
  schema: z.literal(SNAPSHOT_SCHEMA),
  sessionLineage: z.array(z.object({ run: z.string(), head: z.string() })),
})

/** Why an agent's snapshot does not follow from the runs of verified packs, or null if it does. */
export function faultInSnapshot(snapshot: unknown, packs: readonly RunEvidence[]): string | null {
  const { data: inputs } = inputsSchema.safeParse(snapshot)
  if (!inputs) return 'it is not a snapshot that this version can read'
  const runs: RunEvidence[] = []
  for (const { run, head } of inputs.sessionLineage) {
    const pack = packs.find((each) => each.head === head)
    if (!pack) return `it was made from the run "${run}", and no pack given ends where that run then did`
    runs.push(pack)
  }
  const again = projectSnapshot({ ...inputs, runs, mirrored: inputs.observationStatus.otelMirror === 'observed' })
  return canonical(again) === canonical(snapshot) ? null : 'it does not follow from the events of its runs'
}
