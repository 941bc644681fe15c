import password from "@inquirer/password";
import {
  checkToken,
  RateLimited,
  TokenRejected,
} from "../../discord/connection/login.ts";
import { type Config, parseToken, SetupError } from "../config.ts";

/** Asks until it is given a token that Discord accepts, so that a wrong one is never saved. */
export async function askForToken(
  settings: Omit<Config, "token">,
  terminal: Parameters<typeof password>[1] = {},
): Promise<string> {
  let message = "Paste the bot's token (Discord developer portal, Bot page):";
  for (;;) {
    const typed = await password(
      { message, mask: true, toggleMask: false },
      terminal,
    ).catch(() => {
      throw new SetupError("No token was given, so nothing was started.");
    });
    try {
      const token = parseToken({ DISCORD_TOKEN: typed });
      await checkToken({ ...settings, token });
      return token;
    } catch (error) {
      if (error instanceof RateLimited) throw error;
      message =
        error instanceof SetupError || error instanceof TokenRejected
          ? "Discord does not accept that token. Paste another:"
          : "Discord could not be reached. Check the network, then paste it again:";
    }
  }
}
