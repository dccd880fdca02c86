export interface Target {
  /** Ethogram's own address, with no path. */
  url: string
  agent: string
  /** Given on a server with accounts. Only settings hold it: programs and commands read it from ETHOGRAM_TOKEN. */
  token?: string
}

/** The options of a constructor, with one more for the token where one is needed. */
export function optionsFor({ token }: Target, options: string[], tokenOption: string): string {
  return token ? `{\n  ${[...options, tokenOption].join(',\n  ')},\n}` : `{ ${options.join(', ')} }`
}
