import fc from 'fast-check'
import { expect, test } from 'vitest'
import { newSecret, TOKEN_PREFIX } from '@/lib/access/secrets'
import { gibberish } from '@/test/credentials'
import { maskSecrets } from './secrets'

const marker = (edge) => `-----${edge} RSA ${'PRIVATE'} KEY-----`
const keyLines = [gibberish(64, 1), gibberish(64, 2), gibberish(30, 3)]

const SECRETS = [
  ['', `sk-ant-api03-${gibberish(90)}`, 'Anthropic key'],
  ['OPENAI_API_KEY=', `sk-proj-${gibberish(100)}`, 'API key'],
  ['', `sk-${gibberish(48)}`, 'API key'],
  ['', `ghp_${gibberish(36)}`, 'GitHub token'],
  ['', `github_pat_${gibberish(22)}_${gibberish(59)}`, 'GitHub token'],
  ['', `glpat-${gibberish(20)}`, 'GitLab token'],
  ['', `AKIA${gibberish(16).toUpperCase()}`, 'AWS key'],
  ['aws_secret_access_key = ', `${gibberish(20)}/${gibberish(19)}`, 'secret'],
  ['', `AIza${gibberish(35)}`, 'Google key'],
  ['', `xoxb-${1234567890}-${gibberish(24)}`, 'Slack token'],
  ['', `sk_live_${gibberish(24)}`, 'Stripe key'],
  ['', TOKEN_PREFIX + gibberish(newSecret().length), 'Ethogram token'],
  ['', `hf_${gibberish(34)}`, 'Hugging Face token'],
  ['//registry/:_authToken=', `npm_${gibberish(36)}`, 'npm token'],
  ['', `eyJ${gibberish(30)}.eyJ${gibberish(60)}.${gibberish(43)}`, 'JSON web token'],
  ['Authorization: Bearer ', gibberish(32), 'token'],
  ['Authorization: Basic ', `${gibberish(22)}==`, 'password'],
  ['Authorization: Token ', gibberish(40), 'token'],
  ['\u001b[1;32m', `ghp_${gibberish(36)}`, 'GitHub token'],
  ['', `${123456789}:AA${gibberish(33)}`, 'Telegram token'],
  ['SECRET_KEY_BASE=', gibberish(64), 'secret'],
  ['MAILER_KEY=', gibberish(32), 'secret'],
  ['API_KEY=', gibberish(32).replace(/\d/g, ''), 'secret'],
  ['  POSTGRES_PASSWORD: ', `${gibberish(9)}7`, 'password'],
  ['curl -u admin:', `${gibberish(9)}7`, 'password'],
  ['export DB_PASSWORD=', gibberish(9), 'password'],
  ['', [marker('BEGIN'), ...keyLines, marker('END')].join('\n'), 'private key'],
  ['', [marker('BEGIN'), ...keyLines.map((line, index) => `    ${index + 2}→${line}`)].join('\n'), 'private key'],
]

test.each(SECRETS)('%s… is masked (%#), in plain text and inside JSON', (before, secret, name) => {
  const text = (value) => `Here it is:\n${before}${value}\nUse it.`
  const masked = text(`[masked ${name}]`)
  expect(maskSecrets(text(secret))).toEqual({ text: masked, count: 1 })
  expect(JSON.parse(maskSecrets(JSON.stringify({ content: text(secret) })).text)).toEqual({ content: masked })
  expect(maskSecrets(masked)).toEqual({ text: masked, count: 0 })
})

test('only the value is masked in an address or a quoted setting', () => {
  const text = (password, secret) =>
    `postgres://app:${password}@db/main {"password": "${password}", "apiKey": "${secret}"}`
  expect(maskSecrets(text(gibberish(10), gibberish(32)))).toEqual({
    text: text('[masked password]', '[masked secret]'),
    count: 3,
  })
})

test.each([
  ['SECRET_KEY = "', `${gibberish(20)}!(#${gibberish(20)}`, '"', 'secret'],
  ['postgres://app:', `${gibberish(4)}@${gibberish(8)}`, '@db/main', 'password'],
  ['Server=db;Password=', `${gibberish(9)}7`, ';Database=main', 'password'],
])('no part of the value is left after %s', (before, secret, after, name) => {
  expect(maskSecrets(before + secret + after)).toEqual({ text: `${before}[masked ${name}]${after}`, count: 1 })
})

test.each([
  'password: Uint8Array\npassword = password2\npassword = sha256(text)\npassword = form2.value\ndocker run -u 1000:1000',
  'token = "https://example.org/oauth2/v4/token"; secret = getSecretFromTheVault; SORT_KEY=created_at_descending',
  'eth_getTransactionByBlockNumberAndIndex, eth_balance_of_the_wallet_after_the_last_blocks',
  'We use a risk-based-approach-to-testing-in-2026 and sk-learn.',
  'const token = config.oauth2.accessToken; const apiKey = readApiKeyFromEnv2()',
  'password: string; password = request.form.password; {"password": "Password"}',
  'DB_PASSWORD=$DB_PASSWORD API_KEY=your-api-key-goes-here-123 postgres://user:password@host',
  `OPENAI_API_KEY=sk-${'x'.repeat(40)} max_tokens: 4096`,
  `commit ${'0123456789abcdef'.repeat(2)} at http://localhost:3000/a@b`,
  `if (text.startsWith('${marker('BEGIN')}') && text.endsWith('${marker('END')}')) return`,
])('%s is left alone', (text) => {
  expect(maskSecrets(text)).toEqual({ text, count: 0 })
})

test('JSON stays JSON, whatever stands around the secrets', () => {
  const pieces = [...SECRETS.flat(), '"', "'", '\\', '\n', ' ', '@host', '://a:', 'password=', 'token: ']
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((chosen) => chosen.join(''))
  fc.assert(
    fc.property(text, (content) => {
      expect(JSON.parse(maskSecrets(JSON.stringify({ content })).text)).toHaveProperty('content')
    }),
    { seed: 7, numRuns: 1000 },
  )
})

test.each([
  'a',
  'sk-',
  'eyJ-',
  '://a:',
  'token=',
  'token=a',
  'password="',
  'password:',
  '_KEY=',
  'Bearer ',
  `${marker('BEGIN')} `,
])('two megabytes of %j do not stall it', (piece) => {
  const started = performance.now()
  maskSecrets(piece.repeat(2_000_000 / piece.length))
  expect(performance.now() - started).toBeLessThan(3000)
})
