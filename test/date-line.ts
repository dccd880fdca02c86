/**
 * The product's clock cannot be moved, but its zone can. This holds yesterday open for live messages, and gives back
 * the function that crosses the date line: their pass is then due, and they fall on the date that was today's.
 */
export async function holdBackTheNight(
  changeSettings: (change: object) => Promise<void>,
): Promise<() => Promise<void>> {
  const isNearMidnight = [11, 12].includes(new Date().getUTCHours())
  const [west, east] = isNearMidnight ? ['Etc/GMT+10', 'Etc/GMT-14'] : ['Etc/GMT+12', 'Etc/GMT-12']
  await changeSettings({ timeZone: west, consolidateAt: '23:59' })
  return () => changeSettings({ timeZone: east, consolidateAt: '00:00' })
}
