const warn = (error: Error): void => console.warn(`Ethogram: ${error.message}`)

/** Tells the host of an error. Its own handler must not break it either, whether it throws or rejects. */
export function reporterFor(onError: (error: Error) => void = warn): (error: unknown) => void {
  return (error) => {
    Promise.resolve()
      .then(() => onError(error instanceof Error ? error : new Error(String(error))))
      .catch(() => undefined)
  }
}
