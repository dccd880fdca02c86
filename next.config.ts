import type { NextConfig } from 'next'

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
}

export default config
