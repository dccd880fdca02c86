export interface Handover {
  askHost: string
  hostAnswer: string
  askGuest: string
  guestAnswer: string
  hostRemark: string
}

export const HANDOVERS: readonly Handover[] = [
  {
    askHost: '{host}, what took checkout down for twenty minutes this morning?',
    hostAnswer:
      'A migration locked the bookings table while it built an index. Requests queued until the pool ran dry.',
    askGuest: '{guest}, can you put that into words for the support team?',
    guestAnswer:
      'Routine maintenance made the database pause new bookings, a bit like closing the till to count it. It lasted twenty minutes, and nobody was charged twice.',
    hostRemark:
      'One addition for support: baskets from that window were kept, so customers can pick up where they left off.',
  },
  {
    askHost: "{host}, what's in this week's release?",
    hostAnswer:
      'Cursor paging on the list endpoints, a unique index on voucher codes, and CSV exports with proper quoting.',
    askGuest: '{guest}, turn that into something a shop owner would read.',
    guestAnswer:
      'Long lists now load faster, two vouchers can never share a code, and exports open cleanly in a spreadsheet, commas and all.',
    hostRemark: 'The export change applies to new downloads only. Files saved before the release keep the old layout.',
  },
  {
    askHost: '{host}, why does the monthly report take four minutes?',
    hostAnswer:
      'It runs one query for each customer, about nine thousand in all. A single grouped query would take seconds.',
    askGuest: '{guest}, I need to explain that to the finance team.',
    guestAnswer:
      'The report walks to the filing cabinet nine thousand times, once for each customer. The plan is to carry the whole drawer over in one trip.',
    hostRemark: 'The figures stay the same, and the work is about a day including tests.',
  },
  {
    askHost: '{host}, what happens to old API keys after the rotation?',
    hostAnswer: 'They keep working for thirty days with a warning header. After that they get a 401.',
    askGuest: '{guest}, write two sentences about that for our partners.',
    guestAnswer:
      'Your current key will work for thirty more days. Please create a new one under Settings before then, and your integration will carry on without a break.',
    hostRemark: 'The page is under Settings, then Developers. Only account owners can see it.',
  },
  {
    askHost: '{host}, how long do we keep deleted accounts?',
    hostAnswer:
      'Rows are flagged at once and purged by a nightly job after thirty days. Backups roll off after another sixty.',
    askGuest: '{guest}, how would you say that on the help page?',
    guestAnswer:
      'When you delete your account it disappears straight away. We erase the data after thirty days, and the last backup copies are gone within ninety.',
    hostRemark: 'Receipts are the exception. They stay in the accounts ledger with the name removed.',
  },
  {
    askHost: '{host}, why did some reminders go out an hour early?',
    hostAnswer:
      'The scheduler added 24 hours to the previous run, so it drifted when the clocks changed. It now uses local dates.',
    askGuest: '{guest}, a customer has asked about it. What should I tell her?',
    guestAnswer:
      'Tell her that the reminder came early because of the clock change, that her booking time never moved, and that future reminders will be on time.',
    hostRemark: 'The log shows 212 reminders affected, all on the Sunday.',
  },
  {
    askHost: '{host}, what would it take to support a second currency?',
    hostAnswer:
      'A currency column on prices and payments, a backfill, and changes to eleven places that add amounts together.',
    askGuest: "{guest}, give me one line for tomorrow's planning meeting.",
    guestAnswer:
      'Every price today silently assumes one currency, so we have to label them all before we can add another.',
    hostRemark: 'Allow two weeks. The backfill can run while the site stays up.',
  },
]
