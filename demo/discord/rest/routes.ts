import { accountRoutes } from "./account.ts";
import { interactionRoutes } from "./interactions.ts";
import { messageRoutes } from "./messages.ts";
import type { ApiRequest, Route } from "./route.ts";
import { threadRoutes } from "./threads.ts";

const ROUTES = {
  ...interactionRoutes,
  ...messageRoutes,
  ...threadRoutes,
  ...accountRoutes,
};

export type RouteName = keyof typeof ROUTES;

const MATCHERS = Object.entries(ROUTES).map(([name, [pattern, handle]]) => ({
  name: name as RouteName,
  pattern: new RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)")}$`),
  handle,
}));

export interface Match {
  readonly name: RouteName;
  readonly params: ApiRequest["params"];
  readonly handle: Route[1];
}

export function matchRoute(request: string): Match | undefined {
  for (const { name, pattern, handle } of MATCHERS) {
    const match = pattern.exec(request);
    if (match) return { name, handle, params: match.groups ?? {} };
  }
  return undefined;
}
