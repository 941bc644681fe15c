export function sumOf<T>(
  items: readonly T[],
  amount: (item: T) => number,
): number {
  return items.reduce((total, item) => total + amount(item), 0);
}
