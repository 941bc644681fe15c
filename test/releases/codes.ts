import { splitSeveral } from "../../src/engine/steps.ts";
import { everyWalk } from "../../src/engine/walk.ts";
import { GAMES } from "../../src/games/index.ts";
import { position } from "../games/guillotines/position.ts";

/** Of each form, enough orders to use every pick both first and later on. */
export function orderPicks() {
  return GAMES.flatMap((game) =>
    (game.orders ?? []).flatMap((form) => {
      const used = new Set<string>();
      return [...everyWalk(form.steps())].flatMap(({ picks, end }) => {
        const before = used.size;
        for (const [index, pick] of picks.entries())
          for (const value of splitSeveral(pick))
            used.add(`${index > 0} ${value}`);
        return used.size > before
          ? { game: game.id, form: form.id, picks, words: end.label }
          : [];
      });
    }),
  );
}

/** Every promise that a player with three Assets can make at level 4. */
export function pledgeCodes() {
  const { state } = position({
    level: 4,
    players: [{ assets: "Mega Yacht, Think Tank, Scam Charity" }, {}, {}],
  });
  const game = GAMES.find(({ id }) => id === "guillotines");
  return game.terms.list(game.rules.view(state, null), 0, 1).map((code) => {
    const promised = { by: 0, to: 1, code };
    const { words, occasion } = game.terms.read(promised);
    return { game: game.id, ...promised, occasion, words };
  });
}
