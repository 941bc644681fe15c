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

/** True if the request fails with one of these codes, and false if it succeeds. Any other failure is thrown. */
export async function failsWith(
  request: Promise<unknown>,
  ...codes: RESTJSONErrorCodes[]
): Promise<boolean> {
  try {
    await request;
    return false;
  } catch (error) {
    if (hasCode(error, ...codes)) return true;
    throw error;
  }
}

/** `null` if Discord refuses the request. Any other failure is thrown, as it is worth trying again. */
export async function unlessRefused<T>(request: Promise<T>): Promise<T | null> {
  try {
    return await request;
  } catch (error) {
    if (isRefusal(error)) return null;
    throw error;
  }
}
