import { createRequire } from "node:module";

/** As `plutocrat --version` prints it. */
export const RELEASE: string = createRequire(import.meta.url)(
  "../../../package.json",
).version;
