// Every pattern opens with a literal and repeats nothing that could begin it again without a bound, so masking takes
// linear time. None consumes half of a JSON escape or a closing quote, so a tool call's arguments stay valid JSON.

interface Shape {
  name: string
  /** What the group named `kept` matches stays, and the rest is the secret. */
  pattern: RegExp
  /** Tells a real value from a placeholder, or from code that only names one. */
  isSecret?: (value: string) => boolean
}

/** A letter may stand before a key if it ends a line break in JSON text, or a terminal's colour code. */
const WORD_START = String.raw`(?<!(?<!\\|\[[\d;]{1,12})[A-Za-z0-9])`
const QUOTE = String.raw`(?:\\{0,3}["'])`

const hasDigit = (value: string): boolean => /\d/.test(value)
const isVaried = (value: string): boolean => new Set(value.slice(-24)).size >= 6
const looksRandom = (value: string): boolean => isVaried(value) && /[a-z]/i.test(value) && hasDigit(value)

const PLACEHOLDER = /^[$%<{[*]|^(?:your|my)[-_]|example|placeholder|changeme|^pass(?:word)?$|^secret$|^x+$/i
const isFilledIn = (value: string): boolean => !PLACEHOLDER.test(value)
/** `config.oauth2.token`, `readToken2` or `API_KEY_V2`. */
const CODE = /^[a-z_]\w*(?:\.[a-z_]\w{0,24})+$|^[a-z_]+\d{0,3}[a-z_]*$/i
const NOT_A_VALUE = /^[.~]?\/[a-z]+\/|:\/\/|[$#]\{|\{\{/

/** More capitals than a name in camel case has, and yet not all capitals. */
function isScrambled(value: string): boolean {
  const shareOf = (letters: RegExp): number => (value.match(letters)?.length ?? 0) / value.length
  return /^[a-z\d]+$/i.test(value) && shareOf(/[A-Z]/g) > 0.33 && shareOf(/[a-z]/g) > 0.15
}

function isKeyValue(value: string): boolean {
  if (!isFilledIn(value) || NOT_A_VALUE.test(value)) return false
  return (looksRandom(value) && !CODE.test(value)) || (isVaried(value) && isScrambled(value))
}

/** Unquoted, `password: …` is as often followed by a type or a variable. */
function isBarePassword(value: string): boolean {
  return looksRandom(value) && isFilledIn(value) && !/password|(?:Array|String)$|^[a-z_]\w*\.[a-z_]/i.test(value)
}

function token(name: string, source: string, isSecret = isVaried): Shape {
  return { name, pattern: new RegExp(`${WORD_START}(?:${source})`, 'g'), isSecret }
}

function valueAfter(name: string, label: string, value: string, isSecret: Shape['isSecret']): Shape {
  return { name, pattern: new RegExp(`(?<kept>${label})${value}`, 'gi'), isSecret }
}

const KEY_LABEL = '[A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----'
const ASSIGNS = String.raw`${QUOTE}?[ \t]{0,4}(?:=>|:=|[:=])[ \t]{0,4}`
const PASSWORD = String.raw`[^\s"'\x60\\]{6,200}`
const BARE_PASSWORD = String.raw`[^\s"'\x60\\;,()<>[\]{}]{6,200}(?![^\s"'\x60\\;])`
const KEY_NAME = '(?:(?:api|access|secret|private|account|signing|encryption)[_-]?key(?:_base)?|secret|token)'
const KEY_VALUE = String.raw`[\w.~+/=-]{16,4000}`

/** From the most particular to the most general, so that a secret is named as well as it can be. */
const SHAPES: Shape[] = [
  {
    name: 'private key',
    pattern: new RegExp(`-----BEGIN ${KEY_LABEL}(?:(?!-----)[^]){0,20000}-{5,6}END ${KEY_LABEL}`, 'g'),
    isSecret: (value) => /[A-Za-z0-9+/]{40}/.test(value),
  },
  {
    // One whose end was cut off, as by `head`. Its lines may be numbered.
    name: 'private key',
    pattern: new RegExp(
      String.raw`-----BEGIN ${KEY_LABEL}(?:(?:\s|\\{1,2}[nrt]|\d{1,6}(?:→|\t|\\t)){1,20}[A-Za-z0-9+/=]{16,8000}){1,400}`,
      'g',
    ),
  },
  token('Anthropic key', String.raw`sk-ant-[\w-]{20,400}`, looksRandom),
  token('API key', String.raw`sk-(?:(?:proj|svcacct|admin|or-v1|lf)-[\w-]{20,400}|[A-Za-z0-9]{20,400})`, looksRandom),
  token('API key', '(?:gsk_|xai-|pplx-|r8_|lin_api_|ntn_|dop_v1_|shpat_|sbp_)[A-Za-z0-9]{30,200}', looksRandom),
  // An agent that prints its environment would otherwise show its own token to every watcher.
  token('Ethogram token', String.raw`eth_[\w-]{43}(?![\w-])`, (value) => /[A-Z]/.test(value)),
  token('GitHub token', String.raw`gh[pousr]_[A-Za-z0-9]{36,255}|github_pat_\w{22,255}`),
  token('GitLab token', String.raw`glpat-[\w-]{20,200}`),
  token('AWS key', '(?:AKIA|ASIA)[A-Z0-9]{16}(?![A-Za-z0-9])'),
  token('Google key', String.raw`AIza[\w-]{35}|ya29\.[\w-]{30,2000}|GOCSPX-[\w-]{24,60}`),
  token('Slack token', String.raw`(?:xox[abeprs]|xapp)-\d[\w-]{10,250}`),
  token('Stripe key', '(?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{16,250}'),
  token('Hugging Face token', 'hf_[A-Za-z0-9]{30,100}'),
  token('npm token', 'npm_[A-Za-z0-9]{36,100}'),
  token('PyPI token', String.raw`pypi-Ag[\w-]{50,1000}`),
  token('SendGrid key', String.raw`SG\.[\w-]{20,30}\.[\w-]{40,50}`),
  token('Telegram token', String.raw`\d{8,10}:AA[\w-]{33}`),
  token('JSON web token', String.raw`(?<![_-])eyJ[\w-]{8,4000}\.eyJ[\w-]{8,16000}\.[\w-]{10,2000}`),
  valueAfter(
    'webhook',
    String.raw`hooks\.slack\.com/services/|discord(?:app)?\.com/api/webhooks/`,
    String.raw`[\w/-]{24,200}`,
    looksRandom,
  ),
  valueAfter(
    'password',
    String.raw`://[^\s:/@"'\\]{0,100}:`,
    String.raw`[^\s/@"'\\]{1,200}(?:@[^\s/@"'\\:,?]{1,100}){0,3}(?=@[\w[])`,
    isFilledIn,
  ),
  valueAfter('token', `Authorization${ASSIGNS}${QUOTE}?(?:Token|Bot|Api-?Key) `, KEY_VALUE, isKeyValue),
  valueAfter('token', 'Bearer ', String.raw`[\w.~+/=-]{16,4000}`, (value) => looksRandom(value) && isFilledIn(value)),
  valueAfter('password', `Authorization${ASSIGNS}${QUOTE}?Basic `, '[a-z0-9+/]{8,1000}={0,2}', isVaried),
  // Between quotes, a value may hold any punctuation.
  valueAfter('secret', `${KEY_NAME}${ASSIGNS}${QUOTE}`, String.raw`[^\s"'\x60\\]{16,200}(?=${QUOTE})`, isKeyValue),
  valueAfter('secret', `${KEY_NAME}${ASSIGNS}${QUOTE}?`, KEY_VALUE, isKeyValue),
  {
    // In an environment file, a key is named after whatever it opens.
    name: 'secret',
    pattern: new RegExp(`(?<kept>_KEY(?<!(?:PUBLIC|CACHE)_KEY)=${QUOTE}?)${KEY_VALUE}`, 'g'),
    isSecret: isKeyValue,
  },
  valueAfter(
    'password',
    `passw(?:or)?d${ASSIGNS}${QUOTE}`,
    `${PASSWORD}(?=${QUOTE})`,
    (value) => isFilledIn(value) && /[^a-z]/i.test(value),
  ),
  {
    // In an environment file or a command, whatever follows is a value.
    name: 'password',
    pattern: new RegExp(`(?<kept>PASSW(?:OR)?D=|_PASS=|--password=)${PASSWORD}`, 'g'),
    isSecret: isFilledIn,
  },
  valueAfter('password', `passw(?:or)?d${ASSIGNS}`, BARE_PASSWORD, isBarePassword),
  valueAfter('password', String.raw` (?:-u|--user) ${QUOTE}?[\w.@-]{1,60}:`, BARE_PASSWORD, isBarePassword),
]

export interface Masked {
  text: string
  count: number
}

/** Replaces what has the shape of a credential with `[masked GitHub token]` or the like. */
export function maskSecrets(original: string): Masked {
  let text = original
  let count = 0
  for (const { name, pattern, isSecret = () => true } of SHAPES) {
    text = text.replace(pattern, (match: string, firstGroup: unknown) => {
      const kept = typeof firstGroup === 'string' ? firstGroup : ''
      if (!isSecret(match.slice(kept.length))) return match
      count += 1
      return `${kept}[masked ${name}]`
    })
  }
  return { text, count }
}
