import { maySee } from "../../src/engine/rules.ts";
import { cardOf } from "../../src/games/football/content/box.ts";
import { assetName } from "../../src/games/guillotines/content/box.ts";
import { POLICIES } from "../../src/games/guillotines/content/policies.ts";
import { type Entry, eventsIn } from "../../src/tables/model/log.ts";
import {
  type LoadedTable,
  namesAt,
  viewOf,
} from "../../src/tables/model/seats.ts";

/**
 * For each game, the words by which an event that must never be left out is known on a panel. They
 * are listed apart from the games' own headlines, so that each checks the other.
 */
const VITAL = {
  guillotines(event, me, box): string[] {
    const names = (...assets) => assets.map((asset) => assetName(box, asset));
    const mine = (...seats) => seats.includes(me);
    switch (event.type) {
      case "audited":
        return mine(event.victim, event.seat) ? names(event.asset) : [];
      case "scammed":
      case "scamAccepted":
      case "brokered":
        return mine(event.seat, event.victim, event.artist)
          ? names(event.took, event.gave)
          : [];
      case "scamDemanded":
        return mine(event.victim) ? names(event.wanted) : [];
      case "bought":
      case "returned":
        return mine(event.seat) ? names(event.asset) : [];
      case "bunkerMoved":
        return mine(event.from, event.to) ? ["Bunker"] : [];
      case "taxed":
        return mine(...event.seats) ? ["taxman"] : [];
      case "policySet":
        return [POLICIES[event.policy].name];
      case "crisis":
        return ["The crowd grows"];
      case "emergency":
        return ["Emergency Measures"];
      case "panicBegan":
        return ["The mob will settle"];
      case "sacrificed":
      case "panicFailed":
        return ["The Panic! is over"];
      default:
        return [];
    }
  },
  football(event, me, box): string[] {
    const names = (...cards) => cards.map((card) => cardOf(box, card).name);
    const mine = (...seats) => seats.includes(me);
    switch (event.type) {
      case "swapped":
        return mine(event.seat, event.rival)
          ? names(event.took, event.gave)
          : [];
      case "poached":
      case "fired":
      case "loaned":
        return mine(event.seat, event.rival) ? names(event.card) : [];
      case "hammered":
        return mine(event.seller, event.bids[0].seat) ? names(event.card) : [];
      case "relegated":
        return mine(event.seat) ? ["relegated"] : [];
      case "fined":
        return mine(event.seat) ? ["fine of"] : [];
      case "offered":
        return mine(event.offer.to) ? [`offer ${event.offer.id}`] : [];
      case "traded":
        return mine(event.offer.from, event.offer.to) ? ["Done deal"] : [];
      default:
        return [];
    }
  },
};

/** The events by which a turn is known to have been played. */
const TURNS = {
  guillotines:
    "bought invested exchanged swapped passed audited scammed scamDemanded brokered",
  football:
    "lapped bought declined nothingDoing suspended fined transferDeal sponsorsPaid swapped poached fired loaned emptiedBin wonCup relegated",
};

export interface NewsCheck {
  readonly vital: readonly { words: string; isTold: boolean }[];
  /** Left out unless some rivals, four at most, have had one turn each since the last panel. */
  readonly namesEveryRival?: boolean;
}

/** Reads one seat's panels in turn, and holds each against what the log says has happened since the last. */
export class Reader {
  #read = 0;

  constructor(readonly seat: number) {}

  read(loaded: LoadedTable, log: readonly Entry[], panel: string): NewsCheck {
    const { game, table } = loaded;
    const events = log
      .filter(({ number }) => number > this.#read)
      .flatMap((entry) => eventsIn(game, entry))
      .filter((event) => maySee(this.seat, event));
    this.#read = table.entries;
    const text = panel.replaceAll("\\", "");
    const { box } = viewOf(loaded, null);
    const vital = events.flatMap((event) =>
      VITAL[game.id](event, this.seat, box),
    );
    const turns = events.filter(
      ({ type, seat }) =>
        TURNS[game.id].split(" ").includes(type) && seat !== this.seat,
    );
    // One turn may be told by several events in a row.
    const rivals = turns
      .filter(({ seat }, index) => seat !== turns[index - 1]?.seat)
      .map(({ seat }) => namesAt(table)[seat]);
    const isCircuit =
      rivals.length > 0 &&
      rivals.length <= 4 &&
      new Set(rivals).size === rivals.length;
    // A rival's name in a warning or among those awaited tells nothing of their turn.
    const news = text.replace(/^(⚠️|💬|.*Not your turn).*/gmu, "");
    return {
      vital: vital.map((words) => ({ words, isTold: text.includes(words) })),
      ...(isCircuit && {
        namesEveryRival: rivals.every((name) => news.includes(name)),
      }),
    };
  }
}
