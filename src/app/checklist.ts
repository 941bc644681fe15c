/** Prints a line for each check, and remembers whether all have passed. */
export class Checklist {
  passed = true;

  constructor(private readonly print: (line: string) => void) {}

  /** `check` returns what it found, or throws with what to do. Returns whether it passed. */
  async run(name: string, check: () => Promise<string>): Promise<boolean> {
    try {
      this.say("ok", name, await check());
      return true;
    } catch (error) {
      this.say(
        "FAIL",
        name,
        error instanceof Error ? error.message : String(error),
      );
      return false;
    }
  }

  say(
    mark: "ok" | "FAIL" | "skip" | "note" | "you",
    name: string,
    words: string,
  ): void {
    if (mark === "FAIL") this.passed = false;
    this.print(`${mark.padEnd(6)}${name}: ${words}`);
  }
}
