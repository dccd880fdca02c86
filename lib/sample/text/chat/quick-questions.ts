type Answered = readonly [ask: string, answer: string]

export const QUICK_QUESTIONS: readonly Answered[] = [
  [
    'Is it "affect" or "effect" in "this will ___ the schedule"?',
    'It is "affect", the verb. The effect is what follows.',
  ],
  ['How long do I boil an egg for a runny yolk?', 'Six minutes from boiling, then straight into cold water.'],
  [
    "What's a word for the smell of rain on dry ground?",
    'Petrichor, from the Greek for stone and the blood of the gods.',
  ],
  [
    'Why is the sky blue but sunsets are red?',
    'Air scatters blue light most. At sunset the path is so long that mostly red is left.',
  ],
  [
    'What is the difference between a mean and a median?',
    'The mean is the total over the count. The median is the middle value, which ignores extremes.',
  ],
  ['Which way do I turn a screw to loosen it?', 'Anticlockwise, as you look at its head.'],
  ['How many teaspoons are there in a tablespoon?', 'Three, or fifteen millilitres in most countries.'],
  ['Is it "fewer" or "less" for emails?', 'Fewer emails, because you can count them. Less email, as a mass.'],
  [
    'What can I use in place of buttermilk?',
    'Stir a tablespoon of lemon juice into a cup of milk and wait five minutes.',
  ],
  [
    'What does "pro rata" mean in a job advert?',
    'The salary shown is for full time, and you get the share that matches your hours.',
  ],
  [
    'Do I need a capital letter for the seasons?',
    'Spring, summer, autumn and winter are lower case unless they start a sentence.',
  ],
  [
    'Why do onions make people cry when cut?',
    'Cutting releases a sulphur compound that irritates the eyes. A cold onion releases less.',
  ],
  ['What size is A5 paper in millimetres?', 'It is 148 by 210, which is half of A4.'],
  [
    'How do I get candle wax out of a tablecloth?',
    'Let it harden, scrape it off, then iron the rest into kitchen paper on a low heat.',
  ],
  [
    'What is the difference between "i.e." and "e.g."?',
    'The first means "that is" and the second means "for example".',
  ],
  [
    'Why do we have a leap year every four years?',
    'A year lasts about 365 and a quarter days, and the extra day gathers up the quarters.',
  ],
]

/** Questions made from any whole number between 4 and 40. */
export const SUMS: readonly ((n: number) => Answered)[] = [
  (n) => [`How far is ${n} miles in kilometres?`, `${n} miles is about ${(n * 1.609).toFixed(1)} kilometres.`],
  (n) => [`What is ${n} °C in Fahrenheit, roughly?`, `${n} °C is about ${Math.round(n * 1.8 + 32)} °F.`],
  (n) => [`What's 15% off a price of ${n * 20}?`, `That takes off ${n * 3}, which leaves ${n * 17}.`],
  (n) => [`A recipe wants ${n} ounces of potatoes. In grams?`, `That is about ${Math.round(n * 28.35)} grams.`],
  (n) => [`Can you split a bill of ${n * 7} between four of us?`, `It comes to ${(n * 1.75).toFixed(2)} each.`],
  (n) => [`How many centimetres is a ${n}-inch shelf?`, `It is ${(n * 2.54).toFixed(1)} centimetres long.`],
  (n) => [`If I save ${n * 5} a week, what is that in a year?`, `That adds up to ${n * 260} over 52 weeks.`],
]
