import type { Task } from './task'

export const INTERFACE_TASKS: readonly Task[] = [
  {
    ask: 'New shops see a blank page under {Many}. {Give it an empty state.|Can we show something there?}',
    file: 'web/{many}/list.tsx',
    before: 'return <Table rows={ {many} } />',
    after: 'if ({many}.length === 0) return <Empty title="No {many} yet" />\nreturn <Table rows={ {many} } />',
    look: 'look at the {one} list component',
    change: 'show an empty state when there are no {many}',
    offer: 'put a "New {one}" button in the empty state',
    thought: 'The table renders nothing for an empty array. There is a shared Empty component.',
    cause: 'With no {many}, the table rendered nothing at all.',
    done: 'The page now says "No {many} yet".',
    gist: 'an empty {one} list explains itself',
    staleTest: { name: 'counts headings with no {many}', expected: '1', received: '2' },
    followUp: {
      ask: 'Does it flash up while the page is loading?',
      answer:
        'The skeleton stays on screen until the {many} arrive, so the message appears only for a truly empty list.',
    },
    doubt: {
      ask: 'Is that text translated?',
      worry: "I'm not sure the title is translated. The Empty component might print the text as given.",
      flat: 'Yes, the title text is translated on the {many} page in every language.',
      careful:
        'That needs checking. The component might print the title as given, so view the {many} page in French first.',
    },
    dispute: {
      objection: '"Yet" reads oddly when a filter has hidden all the {many}.',
      revision: ['No {many} yet', 'No {many} to show'],
      concession: 'It now says "No {many} to show".',
      defence:
        'I would keep the wording. Filtered views have their own message, so only shops with no {many} at all see this one.',
    },
  },
  {
    ask: 'The {one} filter {sends a request on every keystroke|fires on each letter I type}. {Calm it down.|Can you debounce it?}',
    file: 'web/{many}/filter.tsx',
    before: 'const results = use{Many}(query)',
    after: 'const results = use{Many}(useDebounced(query, 300))',
    look: 'see what triggers the {one} filter',
    change: 'debounce the {one} filter by 300 ms',
    offer: 'keep the old {many} on screen while new ones load',
    thought: 'The query state feeds the fetch directly. Debouncing the value leaves the input itself responsive.',
    cause: 'Each keystroke went straight into the {one} query.',
    done: 'The filter now waits for a 300 ms pause.',
    gist: 'the {one} filter sends one request for each pause in typing',
    staleTest: { name: 'counts {one} requests while typing', expected: '5', received: '1' },
    followUp: {
      ask: 'Will typing {lag|seem slower} now?',
      answer: 'Letters appear at once. Only the request for {many} waits.',
    },
    doubt: {
      ask: 'What about the barcode scanners at the counter?',
      worry:
        'The barcode scanners press Enter immediately, so they might submit before the debounce fires. I have not tested that.',
      flat: 'The barcode scanners will definitely work with the debounce on {many}.',
      careful:
        'They might press Enter before the pause is over, and I have not tested that. Try scanning one {one} first.',
    },
    dispute: {
      objection: '300 ms is sluggish for staff who look up {many} all day.',
      revision: ['query, 300', 'query, 150'],
      concession: 'The {one} filter now waits 150 ms.',
      defence:
        'I would keep 300. Most people leave about 200 ms between keys, so a shorter wait brings the extra {one} requests back.',
    },
  },
  {
    ask: 'A screen reader announces the delete icon on each {one} as just "button". {Please label it.|Can you give it a name?}',
    file: 'web/{many}/row.tsx',
    before: '<IconButton icon="trash" onClick={ remove } />',
    after: '<IconButton icon="trash" aria-label="Delete {one}" onClick={ remove } />',
    look: 'find the delete button in the {one} row',
    change: 'give the {one} delete button an accessible name',
    offer: 'audit the other icons on the {many} page',
    thought: 'The button holds only an icon, so it has no accessible name. An aria-label supplies one.',
    cause: 'The button in each {one} row held an icon and no text.',
    done: 'It is now announced as "Delete {one}".',
    gist: 'the {one} delete button has a name',
    staleTest: { name: 'counts unnamed buttons in a {one} row', expected: '1', received: '0' },
    followUp: {
      ask: 'Does anything change {visually|on screen}?',
      answer: 'The {one} row looks the same. The label is exposed only to assistive technology.',
    },
    doubt: {
      ask: 'So will the page pass the accessibility audit?',
      worry: "I looked at one button only. I can't be sure the rest of the page would pass the audit.",
      flat: 'Yes, the {many} page will certainly pass the audit.',
      careful:
        'It might not. I have only looked at this button, and the audit covers contrast on the whole {many} page.',
    },
    dispute: {
      objection: 'Everywhere else we say "Remove" for {many}.',
      revision: ['Delete {one}', 'Remove {one}'],
      concession: 'The label is now "Remove {one}".',
      defence:
        'I would keep "Delete". This button destroys the {one}, and elsewhere "Remove" only takes something off a list.',
    },
  },
  {
    ask: '{The newest {many} are at the bottom of the dashboard.|Staff have to scroll to find recent {many}.} {Flip the order.|Put the latest first, please.}',
    file: 'web/{many}/recent.ts',
    before: "const order = { field: 'id', direction: 'asc' }",
    after: "const order = { field: 'createdAt', direction: 'desc' }",
    look: 'check how the dashboard orders {many}',
    change: 'sort {many} newest first',
    offer: 'add sorting to the {one} columns',
    thought: 'It sorts by id ascending. Sorting by creation time also places imported rows properly.',
    cause: 'The dashboard sorted {many} by id, oldest first.',
    done: 'It now sorts by creation time, newest first.',
    gist: 'the latest {many} are at the top',
    staleTest: { name: 'shows which {one} comes first', expected: "'AB-101'", received: "'AB-109'" },
    followUp: {
      ask: '{Would reversing the ids have worked?|Could we have just reversed the ids?}',
      answer: 'Imported {many} got high ids when they were loaded, so years-old ones would have come out on top.',
    },
    doubt: {
      ask: 'Does the printed day sheet keep its order?',
      worry: 'I have not checked whether the printed day sheet imports the same order constant.',
      flat: 'The printed day sheet keeps its order. Its {many} are definitely unaffected.',
      careful: 'It might share this constant, and I have not checked. Print one sheet of {many} to see.',
    },
    dispute: {
      objection: 'An edited {one} should jump to the top as well.',
      revision: ["field: 'createdAt'", "field: 'updatedAt'"],
      concession: 'The dashboard now sorts {many} by their last update.',
      defence:
        'I would stay with creation time. The nightly sync touches every {one}, so sorting by update would shuffle the list daily.',
    },
  },
]
