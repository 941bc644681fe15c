import password from "@inquirer/password";
import { type Config, parseToken, SetupError } from "../config.ts";
import { checkToken, TokenRejected } from "../discord/connect.ts";

/** Asks until it is given a token that Discord accepts, so that a wrong one is never saved. */
export async function askForToken(
  settings: Omit<Config, "token">,
  terminal: Parameters<typeof password>[1] = {},
): Promise<string> {
  const typed = await password(
    {
      message:
        "Paste the bot's token, from the Bot page at https://discord.com/developers/applications:",
      mask: true,
      async validate(text) {
        if (!text.trim()) return "Paste the token, or press Ctrl+C to give up.";
        try {
          await checkToken({
            ...settings,
            token: parseToken({ DISCORD_TOKEN: text }),
          });
          return true;
        } catch (error) {
          if (error instanceof SetupError || error instanceof TokenRejected) {
            return "That is not a token that Discord accepts. Clear it with Ctrl+U and paste another.";
          }
          return "Discord could not be reached. Press Enter to try again.";
        }
      },
    },
    terminal,
  ).catch(() => {
    throw new SetupError("No token was given, so nothing was started.");
  });
  return parseToken({ DISCORD_TOKEN: typed });
}
