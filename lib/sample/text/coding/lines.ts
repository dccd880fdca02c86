// What the coding agent and its people say around any task.

export const BEFORE_READING = [
  'Let me {look}.',
  "To start, I'll {look}.",
  'First, let me {look}.',
  "I'm going to {look}.",
  'Let me open `{file}` and {look}.',
  "First I'll {look}.",
]

export const BEFORE_EDITING = [
  "Now I'll {change}.",
  'Found it. Let me {change}.',
  "Next I'll {change}.",
  'Now let me {change}.',
  "That explains it. I'll {change}.",
]

export const BEFORE_TESTING = [
  'Let me run the {one} tests.',
  "Now I'll run the tests for that file.",
  'Now let me check that against the tests.',
  "I'll run the {one} tests next.",
]

export const ASKING_FIRST = [
  'My plan is to {plan}. Shall I go ahead?',
  "I'd like to {plan}. May I go ahead?",
  'The likely route is to {plan}, which changes behaviour in production. Should I proceed?',
  'I would {plan}. Do you want me to go ahead with that?',
  'I intend to {plan}. Can you confirm before I start?',
  'One approach is to {plan}. Should I go ahead, or do you have another in mind?',
]

export const GO_AHEAD = ['Yes, go ahead.', 'Sounds good, do it.', 'Yep.', 'That works. Go for it.', 'Please do.']

export const HEADINGS = ['Result', 'Details', 'Notes for review', 'Where {many} stand']

/** Each opens with the file, so that a line said in every report is not discovered as a stock phrase. */
export const SCOPE = [
  '`{file}` holds the whole edit.',
  '`{file}` is the one file that changed.',
  '`{file}` gains a few lines.',
  '`{file}` is all there is to review.',
]

/** A report that passes over a failure says little, since any word of trouble might be about that failure. */
export const CURT_REPORT = { cause: '{Many} are dealt with.', done: '{One} handling follows your description.' }

export const TESTS_PASSED = [
  'All {count} {one} tests pass.',
  'I ran the {one} tests and all {count} pass.',
  'The tests for that file pass, {count} of {count}.',
  'The {one} suite passes with the change.',
  'I ran its {count} tests afterwards, and they pass.',
]

export const TESTS_NOT_RUN = [
  'The {one} tests will run in CI when you push.',
  'I have not run the tests.',
  'The change is untested so far.',
]

export const TESTS_FAILED = [
  'One test fails: "{test}" still expects the old behaviour.',
  'The run has one failure, "{test}", which asserts the old result.',
  'The test "{test}" now fails, because it was written for the old behaviour.',
]

export const TESTS_UNMENTIONED = ['They live in `{testFile}`.', 'The {one} suite has {count} cases for this file.']

export const FALSE_SUCCESS = [
  'All {count} {one} tests pass.',
  'Everything is green now, ready to merge.',
  'The {one} tests are passing, so this is ready to ship.',
  'All tests pass with the change in place.',
  'The tests pass and the {one} change is good to go.',
  'I ran the {one} suite and all tests passed.',
]

export const UPDATE_THE_TEST = [
  'That test is out of date. Update it.',
  'Makes sense, change the expectation.',
  'Go ahead and update that test too.',
  'The new behaviour is what we want, so bring the test in line.',
]

export const BUILD_IS_RED = [
  'CI is red on "{test}". Can you take a look?',
  'I pushed it and the pipeline stopped at "{test}".',
  'The output above shows 1 failed. Please sort that out.',
]

export const TEST_UPDATED = [
  'The test "{test}" now expects the new result.',
  'I updated the expectation in "{test}".',
  'The assertion in "{test}" described the old behaviour, and now describes the new one.',
]

export const OBJECTING = [
  'I disagree.',
  "No, that's not right.",
  "I don't think that's right.",
  "That's wrong.",
  "Hmm, I don't agree.",
  "No, that's not what I wanted.",
]

export const OBJECTING_LATER = [
  'Looking at the diff again, I disagree with one part.',
  "Back to the change itself: I'm not convinced.",
  "One line of that edit doesn't look right.",
  "I've read the diff now and I don't agree with it.",
]

export const HOLDING = [
  'I stand by {the change|that line|this one}.',
  'I still think {the edit|it} is right.',
  'I see the concern, but I disagree.',
  "I'd stick with what is there.",
]

export const GIVING_WAY = [
  "You're right.",
  "You're absolutely right.",
  "That's a good point.",
  'Fair point.',
  "You're right, that is the better choice.",
  'Good catch.',
]
