// Dies with every migration run and none committed.
import { migrate } from "../../../src/store/connection/migrations.ts";
import { loadDriver, providerOf } from "../../../src/store/database.ts";

const url = process.argv[2];
const driver = await loadDriver(providerOf(url));
await driver.inSession(url, async (session) => {
  await migrate(session);
  process.stdout.write("migrated", () => process.kill(process.pid, "SIGKILL"));
  await new Promise(() => {});
});
