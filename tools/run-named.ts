/**
 * Runs the program that the first argument names, and leaves it the other arguments. `programs`
 * gives each name's file, relative to `base`.
 */
export async function runNamed(
  programs: Readonly<Record<string, string>>,
  base: string,
): Promise<void> {
  const [name = ""] = process.argv.splice(2, 1);
  const file = new Map(Object.entries(programs)).get(name);
  if (file) {
    await import(new URL(file, base).href);
    return;
  }
  console.error(`Name one of these: ${Object.keys(programs).join(", ")}.`);
  process.exitCode = 1;
}
