import { DiscordAPIError, type RESTJSONErrorCodes } from "discord.js";

/** Discord refused this request, and would again. A bad token does not count: it fails them all. */
export function isRefusal(error: unknown): error is DiscordAPIError {
  return error instanceof DiscordAPIError && error.status !== 401;
}

export function hasCode(
  error: unknown,
  ...codes: RESTJSONErrorCodes[]
): boolean {
  return (
    error instanceof DiscordAPIError &&
    codes.some((code) => code === error.code)
  );
}

/** Whether the request fails with one of these codes. Any other failure is swallowed. */
export function failsWith(
  request: Promise<unknown>,
  ...codes: RESTJSONErrorCodes[]
): Promise<boolean> {
  return request.then(
    () => false,
    (error: unknown) => hasCode(error, ...codes),
  );
}
