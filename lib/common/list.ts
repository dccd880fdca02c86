/** One page of a list. `next` is the cursor of the next page, or null on the last. */
export interface List<Item> {
  items: Item[]
  next: string | null
}
