// Runs before each test file. It seeds every test, and says how to replay one that fails.
import fc from "fast-check";
import { beforeEach } from "vitest";
import { seedTest, TEST_SEED } from "./seed.ts";

fc.configureGlobal({ seed: TEST_SEED });
seedTest("");

beforeEach(({ task, onTestFailed }) => {
  seedTest(task.fullName);
  onTestFailed(() => {
    const replay = `TEST_SEED=${TEST_SEED} npx vitest run ${task.file.name}`;
    console.error(`The seed was ${TEST_SEED}. To replay: ${replay}`);
  });
});
