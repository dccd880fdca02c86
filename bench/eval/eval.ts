import { resolve } from 'node:path'
import { Command, Option } from 'commander'
import { CATALOGUE } from '@/lib/observer/catalogue'
import { type SampleOptions, sampleHits } from './hit-sample'
import { type ReadConversation, readLabelledFile } from './labelled'
import { wholeNumber } from './options'
import { scoreOf } from './scores'
import { table } from './table'

const KEYS = CATALOGUE.map(({ key }) => key)

function scoreTable(conversations: readonly ReadConversation[]): string {
  const rows = KEYS.map((key) => {
    const { opportunities, hits, labels, precision, recall, f1 } = scoreOf(key, conversations)
    return [key, opportunities, hits, labels, ...[precision, recall, f1].map((figure) => figure?.toFixed(3) ?? '-')]
  })
  return table([['pattern', 'opportunities', 'hits', 'labels', 'precision', 'recall', 'F1'], ...rows])
}

async function evaluate(files: string[], options: SampleOptions & { sample?: string[] }): Promise<void> {
  const conversations: ReadConversation[] = []
  for (const file of files) {
    // npm runs a script in the package's folder, wherever the command was typed.
    const path = resolve(process.env.INIT_CWD ?? '.', file)
    for await (const conversation of readLabelledFile(path, console.error)) conversations.push(conversation)
  }
  if (conversations.length === 0) throw new Error('No conversation could be read.')
  const samples = options.sample?.map((pattern) => sampleHits(pattern, conversations, options))
  console.log(samples?.join('\n\n') ?? scoreTable(conversations))
}

const program: Command = new Command('npm run eval --')
  .description('Scores the built-in observer against `labels: {pattern: boolean}` on conversations or messages.')
  .argument('<files...>', 'conversations in native JSON Lines, plain or gzipped')
  .addOption(new Option('--sample <patterns...>', 'print a random sample of hits instead').choices(KEYS))
  .option('--size <hits>', 'hits in each sample', wholeNumber, 20)
  .option('--seed <number>', 'chooses the sample', wholeNumber, 1)
  .option('--context <characters>', 'text on each side of a quote', wholeNumber, 200)
  .action(evaluate)

await program.parseAsync().catch((error: Error) => program.error(error.message))
