// Lists the imports that break the layout in layers.ts. An argument keeps only those that mention it.
import { faultsIn } from "./faults.ts";
import { projectImports } from "./read.ts";

const [wanted = ""] = process.argv.slice(2);
const faults = faultsIn(projectImports()).filter((fault) =>
  fault.includes(wanted),
);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
