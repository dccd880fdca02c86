import type { BrowserContext } from '@playwright/test'

/** Gathers every violation of the content security policy, in every page that the context opens. */
export async function violationsIn(context: BrowserContext): Promise<string[]> {
  const violations: string[] = []
  await context.exposeFunction('reportViolation', (violation: string) => violations.push(violation))
  await context.addInitScript(() => {
    document.addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI, sourceFile }) => {
      Reflect.get(window, 'reportViolation')(`${effectiveDirective} blocked ${blockedURI} in ${sourceFile}`)
    })
  })
  return violations
}
