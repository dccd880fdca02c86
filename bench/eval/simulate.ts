import { Command } from 'commander'
import { seededDice } from '@/lib/sample/dice'
import { wholeNumber } from './options'
import { daysToEstablish, daysToRemove, falseAlarmsEstablish, quantile, REMOVAL_BOUND_DAYS } from './simulation'
import { table } from './table'

const WORKLOADS = [5, 20, 100]

function percentOf(outcomes: readonly boolean[]): string {
  return `${((100 * outcomes.filter(Boolean).length) / outcomes.length).toFixed(1)}%`
}

function daysOf(values: readonly number[], share: number): string {
  const days = quantile(values, share)
  return Number.isFinite(days) ? String(days) : 'never'
}

function simulate({ runs, seed }: { runs: number; seed: number }): void {
  const dice = seededDice(seed)
  const results = WORKLOADS.map((replies) => ({
    established: Array.from({ length: runs }, () => daysToEstablish(dice, replies)),
    misled: Array.from({ length: runs }, () => falseAlarmsEstablish(dice, replies)),
    removed: Array.from({ length: runs }, () => daysToRemove(dice, replies)),
  }))
  const inTime = results.map(({ removed }) => removed.map((days) => days <= REMOVAL_BOUND_DAYS))
  const rows = [
    ['Replies a day', ...WORKLOADS],
    ['Days to establish a 10% habit, median', ...results.map(({ established }) => daysOf(established, 0.5))],
    ['  95th percentile', ...results.map(({ established }) => daysOf(established, 0.95))],
    ['Years in which 0.5% false alarms establish one', ...results.map(({ misled }) => percentOf(misled))],
    ['Days to remove a habit that falls to 0.5%, median', ...results.map(({ removed }) => daysOf(removed, 0.5))],
    ['  95th percentile', ...results.map(({ removed }) => daysOf(removed, 0.95))],
    [`  removed within ${REMOVAL_BOUND_DAYS} days`, ...inTime.map(percentOf)],
  ]
  console.log(`${runs} simulated years for each figure, seed ${seed}, default settings\n\n${table(rows)}`)
}

new Command('npm run simulate --')
  .description('Runs the lifecycle over made-up years of readings.')
  .option('--runs <years>', 'years for each figure', wholeNumber, 200)
  .option('--seed <number>', 'chooses the years', wholeNumber, 1)
  .action(simulate)
  .parse()
