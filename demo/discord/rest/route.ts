import type { Platform } from "../model.ts";
import type { Uploads } from "../rules/contents.ts";

export interface ApiRequest {
  readonly platform: Platform;
  /** The path's `:name` parts. */
  readonly params: Readonly<Record<string, string>>;
  readonly query: URLSearchParams;
  readonly body: unknown;
  readonly uploads: Uploads;
}

/** A method and path, and a handler that returns the reply's JSON, or nothing for a 204. */
export type Route = readonly [
  pattern: string,
  handle: (request: ApiRequest) => unknown,
];
