import { isLazy } from './plain.js'

/** `lazy` is a stream, an iterator or a thenable: its work may not have begun, and only its caller may start it. */
export type Ending = { ok: true; result: unknown; lazy?: boolean } | { ok: false; error: unknown }

/** Of any realm. A promise with its own `then` may do work there, so it does not count. */
function isPromise(value: unknown): value is Promise<unknown> {
  if (Object.prototype.toString.call(value) !== '[object Promise]') return false
  return /^function then\(\) \{\s*\[native code\]/.test(String((value as Promise<unknown>).then))
}

function kindOf(value: unknown): 'promise' | 'lazy' | 'value' {
  try {
    if (isPromise(value)) return 'promise'
    return isLazy(value) ? 'lazy' : 'value'
  } catch {
    return 'value'
  }
}

/** Does `work` and tells `ended` how it went, before its caller hears. `ended` must not throw. */
export function follow<Result>(work: () => Result, ended: (ending: Ending) => void): Result {
  const succeed = (result: unknown): unknown => {
    ended({ ok: true, result, lazy: kindOf(result) === 'lazy' })
    return result
  }
  const fail = (error: unknown): never => {
    ended({ ok: false, error })
    throw error
  }

  let returned: Result
  try {
    returned = work()
  } catch (error) {
    return fail(error)
  }
  if (kindOf(returned) !== 'promise') return succeed(returned) as Result

  const promise = returned as Promise<unknown>
  const followed = promise.then(succeed, fail)
  // Listening to a promise marks its rejection as handled. Handing on the new one leaves that to the caller.
  if (Object.keys(promise).length === 0 && promise.constructor.name === 'Promise') return followed as Result
  // This one carries more than its result, such as a way to cancel, so the caller needs the very same.
  followed.catch(() => undefined)
  return returned
}
