import type { core, ZodMiniType } from "zod/mini";
import { refuse } from "../errors.ts";

/** Checks a body against a schema generated from Discord's OpenAPI file. */
export function validate<Body>(schema: ZodMiniType, body: unknown): Body {
  const { error } = schema.safeParse(body);
  if (error) refuse("invalidForm", explain(error.issues, []).join("; "));
  return body as Body;
}

/** Of a union's branches, reports only those whose `type` matched. */
function explain(
  issues: readonly core.$ZodIssue[],
  parent: readonly PropertyKey[],
): string[] {
  return issues.flatMap((issue) => {
    const path = [...parent, ...issue.path];
    const branches = issue.code === "invalid_union" ? issue.errors : [];
    const meant = branches.find((branch) =>
      branch.every(({ path }) => path.join() !== "type"),
    );
    return meant ? explain(meant, path) : `${path.join(".")}: ${issue.message}`;
  });
}
