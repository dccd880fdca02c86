/** Next.js awaits this once, before it answers any request. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME === 'nodejs') {
    const { followRouting } = await import('@/lib/pipeline/connect/routing')
    const { followAccess } = await import('@/lib/access/access-changes')
    await followAccess()
    await followRouting()
  }
}
