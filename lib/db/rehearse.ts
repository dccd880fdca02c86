import { transaction } from './client'

class Rehearsed extends Error {}

/** Does the work and rolls it back, so that a preview is the very thing that it previews. */
export async function rehearse<T>(work: () => Promise<T>): Promise<T> {
  let result: T | undefined
  try {
    await transaction(async () => {
      result = await work()
      throw new Rehearsed()
    })
  } catch (error) {
    if (!(error instanceof Rehearsed)) throw error
  }
  return result as T
}
