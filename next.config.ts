import type { NextConfig } from 'next'

const HARDENING = {
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
  'referrer-policy': 'same-origin',
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'permissions-policy': 'camera=(), microphone=(), geolocation=()',
}

const config: NextConfig = {
  output: 'standalone',
  // Next.js otherwise guesses the root from lock files, and one in a parent folder would change the output's layout.
  outputFileTracingRoot: import.meta.dirname,
  turbopack: { root: import.meta.dirname },
  // No image is resized, so the package can do without sharp and its native code.
  images: { unoptimized: true },
  outputFileTracingExcludes: { '*': ['node_modules/sharp/**', 'node_modules/@img/**'] },
  // On loopback, compression only costs time and holds back event streams.
  compress: false,
  poweredByHeader: false,
  // A page's policy has a nonce, and is set in proxy.ts.
  headers: async () => [
    { source: '/:path*', headers: Object.entries(HARDENING).map(([key, value]) => ({ key, value })) },
    {
      source: '/:api(api|mcp|proxy|v1)/:path*',
      headers: [{ key: 'content-security-policy', value: "default-src 'none'; frame-ancestors 'none'" }],
    },
  ],
}

export default config
