const shared = globalThis as { ethogramState?: Map<string, unknown> }

/** State that a process holds once. Next.js loads a module again for each bundle, so a module's own variable will not do. */
export function perProcess<State>(name: string, create: () => State): State {
  shared.ethogramState ??= new Map()
  if (!shared.ethogramState.has(name)) shared.ethogramState.set(name, create())
  return shared.ethogramState.get(name) as State
}
