import type { Reading } from './format'

export interface TreeNode {
  id: string
  parentId: string | null | undefined
  /** Only consulted where a child's own link is lost. */
  childIds?: readonly (string | null | undefined)[] | null
  at: Date | null
}

function parentsOf<Node extends TreeNode>(nodes: readonly Node[], byId: ReadonlyMap<string, Node>): Map<Node, Node> {
  const claims = new Map(nodes.flatMap((node) => (node.childIds ?? []).map((childId) => [childId, node] as const)))
  const parents = new Map<Node, Node>()
  for (const node of nodes) {
    const parent = byId.get(node.parentId ?? '') ?? claims.get(node.id)
    if (parent) parents.set(node, parent)
  }
  return parents
}

function newestLeaf<Node extends TreeNode>(nodes: readonly Node[], parents: ReadonlyMap<Node, Node>): Node | undefined {
  const inner = new Set(parents.values())
  const timeOf = (node: Node): number => (node.at ?? parents.get(node)?.at)?.getTime() ?? 0
  // Sorting is stable, so of leaves with one time the last listed wins. A tree that is all cycle has no leaf.
  const leaves = nodes.filter((node) => !inner.has(node)).sort((first, second) => timeOf(first) - timeOf(second))
  return leaves.at(-1) ?? nodes.at(-1)
}

/** The branch that the user last saw, from its root: the one that ends at `currentId`, or else at the newest leaf. */
export function currentBranch<Node extends TreeNode>(
  nodes: readonly Node[],
  currentId: string | null | undefined,
  reading: Reading,
): Node[] {
  const byId = new Map(nodes.map((node) => [node.id, node]))
  const parents = parentsOf(nodes, byId)
  const current = byId.get(currentId ?? '')
  if (currentId && !current && nodes.length > 0) reading.note('The current branch is missing, so the newest was read.')

  const branch = new Set<Node>()
  for (let node = current ?? newestLeaf(nodes, parents); node && !branch.has(node); node = parents.get(node)) {
    branch.add(node)
  }
  const path = [...branch].reverse()
  const isCutOff = path[0]?.parentId && nodes.some((node) => !branch.has(node) && !node.parentId)
  if (isCutOff) reading.note('A link between messages is broken, so those before it were left out.')
  return path
}
