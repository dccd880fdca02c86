// biome-ignore lint/style/noRestrictedImports: the manifest is data, and belongs to no layer.
import packageJson from '@/package.json'

export const VERSION: string = packageJson.version
