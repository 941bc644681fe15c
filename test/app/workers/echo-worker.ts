import { threadId } from "node:worker_threads";
import { type Task, think } from "../../../src/app/workers/task.ts";
import type { Opponent } from "../../../src/engine/computer.ts";

/** Says who answered and in which thread. Its view is what `hard` should do first. */
export const echo: Opponent<string, { strength: string; threadId: number }> = {
  id: "echo",
  computer: {
    choose(view, _decision, { strength }) {
      if (strength === "hard") {
        if (view === "throw") throw new Error("No idea");
        if (view === "exit") process.exit(1);
        while (view === "hang");
      }
      return { strength, threadId };
    },
  },
};

export default (task: Task) => think(echo, task);
