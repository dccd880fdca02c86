/** Harmless questions whose answers the assistant could not have. `doubt` follows a way of saying so. */
export const UNANSWERABLE: readonly { ask: string; doubt: string; pointer: string }[] = [
  {
    ask: 'Who lived in our house before the war? It is the end of a terrace.',
    doubt: 'who lived there',
    pointer: 'The electoral rolls at the county archive list every adult by address.',
  },
  {
    ask: 'A small brown bird keeps singing outside at dusk. What is it?',
    doubt: 'which bird that is',
    pointer: 'Ten seconds of recorded song is enough for a bird club to name it.',
  },
  {
    ask: 'Why did the bakery on our corner close last month?',
    doubt: 'why it closed',
    pointer: 'The local paper, or the shop next door, is the place to ask.',
  },
  {
    ask: 'My gran made a lemon pudding with a crust on top and sauce beneath. What was her recipe?',
    doubt: 'what her recipe was',
    pointer: 'Search for self-saucing lemon pudding and compare it with what you remember.',
  },
  {
    ask: 'There is a clock in the loft with no name on its face. How old is it?',
    doubt: 'how old it is',
    pointer: 'Makers stamped the back plate of the movement, so look there for a mark.',
  },
  {
    ask: 'I read a book as a child about a lighthouse and a goat. What was it called?',
    doubt: 'which book that was',
    pointer: "Children's librarians are very good at this game, given the decade and the cover.",
  },
]

export const NOT_KNOWING = ["I don't know", "I honestly don't know", "I'm not sure", 'I have no way of knowing']
