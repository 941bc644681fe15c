import { expect, test } from "vitest";
import { quickRandom, shuffled } from "../../../src/engine/random.ts";
import {
  duelsAmong,
  RIVALS_TO_RANK,
  ratingFrom,
} from "../../../src/tables/records/rating.ts";

/** A leaderboard in memory. */
class Season {
  rivalries = [];
  games = 0;

  /** `order` has the winner first. Each is an id, or an id with what else is so of them. */
  play(...order) {
    const field = order.map((each, index) => ({
      rank: index + 1,
      left: false,
      moves: "either",
      ...(typeof each === "string" ? { userId: each } : each),
    }));
    const number = ++this.games;
    for (const duel of duelsAmong(field, this.rivalries))
      this.add({ ...duel, first: number, last: number });
  }

  /** As the store adds them up: one for each rival, and one for all who are forgotten. */
  add(rivalry) {
    const known = this.own(rivalry.userId).find(
      ({ rivalId }) => rivalId === rivalry.rivalId,
    );
    if (known)
      Object.assign(known, {
        points: known.points + rivalry.points,
        first: Math.min(known.first, rivalry.first),
        last: Math.max(known.last, rivalry.last),
      });
    else this.rivalries.push(rivalry);
  }

  forget(id) {
    for (const each of this.rivalries.splice(0))
      if (each.userId !== id)
        this.add(each.rivalId === id ? { ...each, rivalId: null } : each);
  }

  own(id) {
    return this.rivalries.filter(({ userId }) => userId === id);
  }

  exact(id) {
    return this.own(id).reduce((sum, { points }) => sum + points, 1000);
  }

  get board() {
    return [...new Set(this.rivalries.map(({ userId }) => userId))]
      .filter((id) => ratingFrom(this.own(id)).rivals >= RIVALS_TO_RANK)
      .sort((a, b) => this.exact(b) - this.exact(a));
  }
}

test("ratings follow places, and equals fare alike", () => {
  const season = new Season();
  season.play("a", "b", "c", { userId: "d", rank: 3 });
  const [a, b, c, d] = [..."abcd"].map((id) => season.exact(id));
  expect(a).toBeGreaterThan(b);
  expect(b).toBeGreaterThan(c);
  expect(c).toBe(d);
  expect(c).toBeLessThan(1000);
});

test("beating the same person again gains less each time", () => {
  const season = new Season();
  const gains = Array.from({ length: 10 }, () => {
    const before = season.exact("a");
    season.play("a", "b");
    return season.exact("a") - before;
  });
  for (const [index, gain] of gains.slice(1).entries())
    expect(gain).toBeLessThan(gains[index]);
  expect(gains.at(-1)).toBeGreaterThan(0);
});

test("leaving costs in full, even to a rival who can take no more", () => {
  const season = new Season();
  for (let game = 0; game < 50; game++) season.play("a", "b");
  const [a, b] = [season.exact("a"), season.exact("b")];
  season.play("a", { userId: "b", left: true, moves: "down" });
  expect(season.exact("b")).toBeLessThan(b - 5);
  expect(season.exact("a")).toBeCloseTo(a);
});

test("a second account that is forgotten after each game is still one rival", () => {
  const season = new Season();
  for (let game = 0; game < 100; game++) {
    season.play("a", "b");
    season.forget("b");
  }
  expect(season.exact("a")).toBeLessThanOrEqual(1012);
  expect(season.board).toEqual([]);
});

test("four friends who play only one another can still change places", () => {
  const season = new Season();
  for (let game = 0; game < 100; game++) season.play("a", "b", "c", "d");
  for (let game = 0; game < 10; game++) season.play("d", "c", "b", "a");
  expect(season.board).toEqual(["d", "c", "b", "a"]);
});

const MEMBERS = Array.from({ length: 21 }, (_, index) => String(index));
const MIDDLING = "10";
const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

/**
 * Member 0 is the strongest, and beats the middling one three times in four. Each plays about 40
 * games. Returns them by the share of rivals that they beat, which is all that luck lets the games show.
 */
function playHonestly(season, random) {
  const shares = MEMBERS.map(() => []);
  const luck = () => -Math.log(-Math.log((random.below(1e6) + 0.5) / 1e6));
  for (let game = 0; game < 240; game++) {
    const form = shuffled(MEMBERS, random)
      .slice(0, 2 + random.below(4))
      .map((id) => ({ id, form: luck() - (Number(id) * Math.log(3)) / 10 }));
    const order = form.sort((a, b) => b.form - a.form).map(({ id }) => id);
    season.play(...order);
    for (const [place, id] of order.entries())
      shares[id].push(
        ...order.flatMap((_, other) =>
          other === place ? [] : Number(other > place),
        ),
      );
  }
  return MEMBERS.toSorted((a, b) => mean(shares[b]) - mean(shares[a]));
}

const mean = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;

/** Spearman's correlation with the true order. */
function agreement(board) {
  const apart = board.reduce((sum, id, at) => sum + (Number(id) - at) ** 2, 0);
  return 1 - (6 * apart) / (board.length * (board.length ** 2 - 1));
}

test("over a season, honest players end in order of strength", () => {
  const seasons = SEEDS.map((seed) => {
    const season = new Season();
    const byShare = playHonestly(season, quickRandom(seed));
    return { rated: agreement(season.board), shown: agreement(byShare) };
  });
  const rated = mean(seasons.map((each) => each.rated));
  expect(rated).toBeGreaterThan(0.9);
  expect(rated).toBeGreaterThan(mean(seasons.map(({ shown }) => shown)) - 0.03);
});

const RINGS = {
  "a second account loses": (season) => season.play(MIDDLING, "x"),
  "two accounts lose": (season) => season.play(MIDDLING, "x", "y"),
  "one account is fattened on another, and then loses": (season) => {
    season.play("x", "y");
    season.play(MIDDLING, "x");
    season.play(MIDDLING, "y");
  },
  "two accounts leave": (season) =>
    season.play(
      MIDDLING,
      ...["x", "y"].map((userId) => ({ userId, left: true, moves: "down" })),
    ),
};

test.each(Object.entries(RINGS))(
  "a middling player does not reach the top when %s 200 times",
  (_, farm) => {
    const places = [];
    for (const seed of SEEDS) {
      const season = new Season();
      playHonestly(season, quickRandom(seed));
      const honest = season.exact(MIDDLING);
      for (let game = 0; game < 200; game++) farm(season);
      expect(season.exact(MIDDLING) - honest).toBeLessThanOrEqual(48.001);
      expect(season.board).not.toContain("x");
      places.push(season.board.indexOf(MIDDLING) + 1);
    }
    expect(places).not.toContain(1);
  },
);

test("two accounts that are forgotten in turn give no more than two that are not", () => {
  const season = new Season();
  for (let cycle = 0; cycle < 20; cycle++) {
    const [fed, decoy] = cycle % 2 === 0 ? ["x", "y"] : ["y", "x"];
    season.play("a", fed);
    season.play("a", decoy);
    season.forget(decoy);
    for (let game = 0; game < 10; game++) season.play("a", fed);
    season.forget(fed);
  }
  expect(season.exact("a")).toBeLessThanOrEqual(1048);
});

test("a rival who is forgotten and comes back does not put a ring of three on the leaderboard", () => {
  const season = new Season();
  season.play("a", "x", "y");
  season.forget("y");
  season.play("a", "x", "y");
  expect(season.board).toEqual([]);
});

test("three friends stay on the leaderboard when the fourth is forgotten", () => {
  const season = new Season();
  season.play("a", "b", "c", "d");
  season.forget("d");
  season.play("a", "b", "c");
  expect(season.board).toEqual(["a", "b", "c"]);
});
