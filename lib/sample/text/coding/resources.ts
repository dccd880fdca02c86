/** The parts of a made-up bicycle hire service. Each starts with a consonant, so that "a {one}" always reads well. */
export const RESOURCES: readonly (readonly [one: string, many: string])[] = [
  ['booking', 'bookings'],
  ['payment', 'payments'],
  ['refund', 'refunds'],
  ['voucher', 'vouchers'],
  ['rental', 'rentals'],
  ['repair', 'repairs'],
  ['delivery', 'deliveries'],
  ['subscription', 'subscriptions'],
  ['receipt', 'receipts'],
  ['deposit', 'deposits'],
  ['membership', 'memberships'],
  ['transfer', 'transfers'],
  ['reservation', 'reservations'],
]
