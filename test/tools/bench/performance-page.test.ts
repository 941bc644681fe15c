import { expect, test } from "vitest";
import { withSection } from "../../../tools/bench/performance-page.ts";

test("a benchmark replaces its own figures, and leaves the rest of the page", () => {
  const page = withSection(withSection("# Page\n", "A", "1 ms"), "B", "2 ms");
  const explained = page.replace("## B\n", "## B\n\nIts method.\n");

  expect(withSection(explained, "A", "$& 3 ms")).toBe(
    explained.replace("1 ms", () => "$& 3 ms"),
  );
});
