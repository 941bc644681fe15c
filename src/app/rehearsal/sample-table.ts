import type { Logger } from "pino";
import type { RenderOptions } from "../../discord/render/markdown.ts";
import type { Payload } from "../../discord/render/payload.ts";
import { drawPublic } from "../../discord/render/pictures.ts";
import type { Upload } from "../../discord/render/screen.ts";
import type { Game } from "../../engine/game.ts";
import { secureRandom } from "../../engine/random.ts";
import { required } from "../../engine/result.ts";
import { tablePicture } from "../../features/screens/table/table-embed.ts";
import { tableLayouts } from "../../features/screens/table/table-message.ts";
import { seatComputers } from "../../tables/actions/lobby.ts";
import { startGame } from "../../tables/actions/opening.ts";
import { Change } from "../../tables/model/change.ts";
import { emptyLobby, type Venue } from "../../tables/model/lobby.ts";
import { namesAt } from "../../tables/model/seats.ts";

export interface SampleTable {
  readonly payload: Payload;
  readonly picture: Upload;
  readonly options: RenderOptions;
}

/** A real table's message, of a game that is never saved. */
export async function sampleTable(
  game: Game,
  venue: Venue,
  logger: Logger,
): Promise<SampleTable> {
  const now = Date.now();
  const table = emptyLobby(game, venue, null, now, secureRandom);
  const change = new Change(table, game, now);
  seatComputers(change, game.lobby.minSeats);
  startGame(change);
  const names = namesAt(change.table);
  const picture = required(
    await drawPublic(() => tablePicture(change), names, logger),
    "picture",
  );
  return {
    payload: required(tableLayouts(change, picture)[0], "layout"),
    picture,
    options: { names, colour: game.colour, commands: new Map() },
  };
}
