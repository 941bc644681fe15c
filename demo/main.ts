import { z } from "zod";
import { startDemo } from "./demo.ts";

function fail(reason: string): never {
  console.error(reason);
  process.exit(1);
}

const port =
  z.coerce
    .number()
    .int()
    .min(0)
    .max(65_535)
    .safeParse(process.env.PORT?.trim() || 4000).data ??
  fail("PORT must be a port number, such as 4000.");

const demo = await startDemo(port).catch((error: NodeJS.ErrnoException) => {
  if (error.code === "EADDRINUSE")
    fail(`Port ${port} is taken: set PORT to another.`);
  throw error;
});
console.log(
  `The demo is at ${demo.url}. Ctrl+C stops it and throws its games away.`,
);

for (const signal of ["SIGINT", "SIGTERM"]) {
  process.once(signal, () => demo.stop());
}
