import { required } from "../../engine/result.ts";
import { GAMES } from "../../games/index.ts";
import { type Task, think } from "./task.ts";

export default function answer(task: Task): unknown {
  const game = GAMES.find(({ id }) => id === task.gameId);
  return think(required(game, `game ${task.gameId}`), task);
}
