import { z } from 'zod'

/** The address is shown in the browser, so it may have no place in which to carry a secret. */
export function baseUrlSchema(example: string): z.ZodType<string, string> {
  return z
    .url({ protocol: /^https?$/, error: `Give an address such as ${example}`, abort: true })
    .max(2000)
    .transform((text) => new URL(text))
    .refine(
      ({ username, password, search }) => !username && !password && !search,
      'An address cannot hold a password or a query. Give any key by itself',
    )
    .transform(({ origin, pathname }) => origin + pathname.replace(/\/+$/, ''))
}
