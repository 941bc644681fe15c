import { DiscordAPIError, type RESTJSONErrorCodes } from "discord.js";

/** Discord said no, and would again. A bad token is no fault of any one request's. */
export function isRefusal(error: unknown): error is DiscordAPIError {
  return error instanceof DiscordAPIError && error.status !== 401;
}

export function hasCode(error: unknown, code: RESTJSONErrorCodes): boolean {
  return error instanceof DiscordAPIError && error.code === code;
}

/** False for any other failure, as for success. */
export function failsWith(
  request: Promise<unknown>,
  ...codes: RESTJSONErrorCodes[]
): Promise<boolean> {
  return request.then(
    () => false,
    (error: unknown) => codes.some((code) => hasCode(error, code)),
  );
}
