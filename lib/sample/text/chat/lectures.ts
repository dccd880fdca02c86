/** A short question, the sentence that answers it, and the paragraphs that a long-winded assistant adds. */
export interface Lecture {
  ask: string
  answer: string
  digressions: readonly string[]
}

export const LECTURES: readonly Lecture[] = [
  {
    ask: '{Why does bread go stale?|What makes a loaf go stale?}',
    answer: '{Bread goes stale|A loaf turns hard} because its starch slowly sets back into crystals.',
    digressions: [
      'Flour is mostly starch, packed into tiny granules. In the oven those granules take up water, swell and lose their orderly structure, which is what makes a fresh crumb soft. As soon as the loaf cools, the long molecules begin to line up again and squeeze that water out. Bakers call this retrogradation, and it starts within hours.',
      'Drying plays a smaller part than most people expect. A loaf sealed in a tin loses no weight at all and still turns firm. The water simply moves, from the starch into the gluten and from the crumb into the crust, which is why the middle gets harder while the outside gets leathery.',
      'Temperature sets the pace. The crystals form fastest a few degrees above freezing, so the fridge is the worst place in the kitchen for bread. A freezer stops the process almost entirely, and gentle heat melts the crystals again, which explains why toast and a few minutes in the oven both revive an old slice.',
      'Recipes matter as well. Fat, sugar and egg all get between the starch molecules and slow them down, so a brioche outlasts a baguette by days. The acids in a sourdough have a similar effect, and a large round loaf keeps better than a thin one because it has less surface for its size.',
      'Cooks have always made use of the result. Firm bread soaks up liquid without falling apart, and a whole family of soups, salads and puddings depends on that.',
    ],
  },
  {
    ask: '{Why do we have leap years?|What are leap years for?}',
    answer: '{Leap years exist|We add a day} because the Earth takes about 365 and a quarter days to circle the Sun.',
    digressions: [
      'A calendar has to be made of whole days, while the seasons follow an orbit that takes no notice of them. With 365 days in every year, the date of midsummer would slip by one day every four years. After seven centuries the northern harvest would be gathered in February, and every festival tied to a season would have come adrift.',
      'The Romans lived with a version of this for a long time. Their priests inserted an extra month when it suited them, and by the time of Julius Caesar the calendar was about three months out. His reform stretched one year to 445 days to catch up, and then added a single day to every fourth year.',
      'That rule overshoots by about eleven minutes a year. By the sixteenth century the spring equinox had crept ten days early, which upset the reckoning of Easter. The Gregorian reform of 1582 dropped those ten days and ruled that a century year has a leap day only when it divides by four hundred.',
      'Countries adopted the change at their own speed. Britain waited until 1752 and had to skip eleven days, while Greece held out until 1923. Historians still have to check which calendar a letter was dated in.',
      'Other calendars solve the same puzzle differently. The Hebrew and Chinese ones add a whole month seven times in nineteen years, and the Islamic one lets its months travel through the seasons.',
    ],
  },
  {
    ask: '{Why is the sea salty?|Where does the salt in the sea come from?}',
    answer:
      '{The sea is salty|Salt builds up in the sea} because rivers bring in minerals and only pure water evaporates.',
    digressions: [
      'Rain picks up a little carbon dioxide on its way down, which makes it a very weak acid. Over thousands of years that is enough to dissolve sodium, calcium and potassium out of rock. Streams carry them off in amounts far too small to taste, and deliver billions of tonnes to the coast every year.',
      'The chloride has a different history. Most of it came out of volcanoes as gas when the planet was young, and dissolved into the first oceans. Hot springs on the sea floor still trade minerals with the crust, and the whole ocean passes through them every few million years.',
      'Living things then sort the mixture. Shellfish, corals and plankton take out calcium and silica to build their shells, so those never accumulate. Hardly anything has a use for large amounts of sodium or chloride, which therefore stay in the water for tens of millions of years and end up dominating it.',
      'The result is about thirty-five grams of salt in every litre, with wide local differences. The Baltic is fed by many rivers and is nearly fresh at its northern end. The Red Sea gets strong sun and almost no rain, and is among the saltiest stretches of open water anywhere.',
      'The total has been steady for a very long time, because salt also leaves. Shallow seas get cut off and dry out, and the beds that they leave behind are the ones we mine for winter roads.',
    ],
  },
]
